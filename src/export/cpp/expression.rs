//! Prints expressions. It infers the type of each, which determines its C++ form.

use quote::ToTokens;
use syn::{BinOp, Expr, UnOp};

use crate::export::cpp::code::{Code, Precedence};
use crate::export::cpp::literal::{add_literal_type, is_untyped};
use crate::export::cpp::names::{SELF, format_path};
use crate::export::cpp::scope::{Scope, Type, reject_node};

pub fn is_assignment(operator: &BinOp) -> bool {
    let text = operator.to_token_stream().to_string();
    text.ends_with('=') && !["==", "!=", "<=", ">="].contains(&&*text)
}

fn is_logical(operator: &BinOp) -> bool {
    matches!(operator, BinOp::And(_) | BinOp::Or(_))
}

impl Scope {
    /// Prints an expression that is not an operand, and so may be a call with side effects.
    pub fn print_standalone(
        &self,
        expression: &Expr,
        expected: Option<&Type>,
    ) -> syn::Result<Code> {
        match expression {
            Expr::MethodCall(call) => self.print_method_call(call, true),
            Expr::Call(call) => self.print_function_call(call, true),
            Expr::Paren(inner) => self.print_standalone(&inner.expr, expected),
            Expr::Unsafe(wrapper) => match &wrapper.block.stmts[..] {
                [syn::Stmt::Expr(value, None)] => self.print_standalone(value, expected),
                _ => reject_node(wrapper, "an `unsafe` block must be one expression"),
            },
            Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr, .. })
                if expected == Some(&Type::Bool) =>
            {
                Ok(self.print_standalone(expr, expected)?.apply_not())
            }
            // These operators are sequenced, so each side may have side effects.
            Expr::Binary(binary) if is_logical(&binary.op) => {
                print_logical(binary, |side| self.print_standalone(side, Some(&Type::Bool)))
            }
            _ => self.print_value(expression, expected),
        }
    }

    /// Prints a value that C++ converts implicitly to `expected`, and so omits a widening cast.
    pub fn print_value(&self, expression: &Expr, expected: Option<&Type>) -> syn::Result<Code> {
        if let (Expr::Cast(cast), Some(Type::Usize)) = (expression, expected) {
            let code = self.print_unconstrained(&cast.expr, &Type::Usize)?;
            if code.value_type != Type::U64 {
                return Ok(Code { value_type: Type::Usize, ..code });
            }
        }
        self.print_exact(expression, expected)
    }

    /// Prints a cast's operand or a shift count, whose type the context does not constrain. Rust
    /// may evaluate `1 - 2` there as an `i32`, so only a lone literal gets `literal_type`.
    pub fn print_unconstrained(&self, expression: &Expr, literal_type: &Type) -> syn::Result<Code> {
        self.print_exact(expression, matches!(expression, Expr::Lit(_)).then_some(literal_type))
    }

    /// Prints two expressions of the same type, which is inferred from whichever has one.
    pub fn print_pair(
        &self,
        left: &Expr,
        right: &Expr,
        expected: Option<&Type>,
    ) -> syn::Result<[Code; 2]> {
        if is_untyped(left) && !is_untyped(right) {
            let [right, left] = self.print_pair(right, left, expected)?;
            return Ok([left, right]);
        }
        let left = self.print_exact(left, expected)?;
        let right = self.print_exact(right, Some(&left.value_type))?;
        Ok([left, right])
    }

    /// Prints `expression` with exactly its Rust type. An unsuffixed literal has type `expected`.
    pub fn print_exact(&self, expression: &Expr, expected: Option<&Type>) -> syn::Result<Code> {
        Ok(match expression {
            Expr::Lit(literal) => self.print_literal(&literal.lit, expected)?,
            Expr::Paren(inner) => self.print_exact(&inner.expr, expected)?,
            Expr::Binary(binary) if !is_assignment(&binary.op) => {
                self.print_binary(binary, expected)?
            }
            Expr::MethodCall(call) => self.print_method_call(call, false)?,
            Expr::Path(path) => self.print_variable(path)?,
            Expr::Reference(reference) => {
                self.print_slice(&reference.expr, reference.mutability.is_some())?
            }
            Expr::Field(field) => {
                let base = self.print_exact(&field.base, None)?;
                let name = field.member.to_token_stream().to_string();
                let value_type = self
                    .find_struct(&base.value_type)
                    .and_then(|definition| definition.fields.get(&name));
                let Some(value_type) = value_type else {
                    return reject_node(field, "this is not a field of a known struct");
                };
                Code::new_atom(self.format_member(&base.text, &name), value_type.clone())
            }
            Expr::Index(element) => match self.print_exact(&element.expr, None)? {
                Code { text, value_type: Type::Vec(item) | Type::Slice { item, .. }, .. } => {
                    Code::new_atom(
                        format!(
                            "{text}[{}]",
                            self.print_value(&element.index, Some(&Type::Usize))?
                        ),
                        *item,
                    )
                }
                _ => return reject_node(element, "only a Vec or a slice can be indexed"),
            },
            Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr, .. }) => {
                let code = add_literal_type(self.print_exact(expr, expected)?);
                if code.value_type != Type::Bool {
                    code.require_arithmetic(expr)?;
                }
                code.apply_not()
            }
            Expr::Cast(cast) => {
                let value_type = self.parse_type(&cast.ty)?;
                self.print_unconstrained(&cast.expr, &value_type)?.cast_to(value_type)
            }
            Expr::If(conditional) => self.print_conditional(conditional, expected)?,
            Expr::Call(call) => self.print_function_call(call, false)?,
            other => return reject_node(other, "this expression is not in the subset"),
        })
    }

    fn print_variable(&self, path: &syn::ExprPath) -> syn::Result<Code> {
        let name = format_path(path);
        if name == "self" {
            Ok(Code::new_atom(SELF.into(), Type::Struct(self.current_struct.clone())))
        } else if let Some(local) = self.find_local(&name) {
            Ok(Code::new_atom(name, local.value_type.clone()))
        } else if let Some(value_type) = self.constants.get(&name) {
            Ok(Code::new_atom(self.format_global(&name), value_type.clone()))
        } else {
            reject_node(path, "a name must be a local or a constant")
        }
    }

    /// Prints a pointer to the start of `base[a..b]`, where `base` may itself be such a range.
    pub fn print_slice(&self, slice: &Expr, is_mutable: bool) -> syn::Result<Code> {
        let mut base = slice;
        let mut starts = Vec::new();
        while let Expr::Index(part) = base
            && let Expr::Range(range) = &*part.index
        {
            for bound in range.start.iter().chain(&range.end) {
                // Refuses side effects, even in the end, which is not printed.
                self.print_value(bound, Some(&Type::Usize))?;
            }
            if let Some(start) = &range.start {
                starts.insert(0, self.print_exact(start, Some(&Type::Usize))?);
            }
            base = &part.expr;
        }
        let Code { text, value_type: Type::Vec(item) | Type::Slice { item, .. }, .. } =
            self.print_exact(base, None)?
        else {
            return reject_node(slice, "only a Vec or a slice can be sliced");
        };
        let starts = Vec::from_iter(
            starts.iter().map(|start| start.parenthesize_below(Precedence::Additive)),
        );
        let start = if starts.is_empty() { "0".into() } else { starts.join(" + ") };
        Ok(Code {
            text: format!("&{text}[{start}]"),
            value_type: Type::Slice { item, is_mutable },
            precedence: Precedence::Multiplicative,
        })
    }

    fn print_binary(&self, binary: &syn::ExprBinary, expected: Option<&Type>) -> syn::Result<Code> {
        let (left, right) = (&*binary.left, &*binary.right);
        let operator = binary.op.to_token_stream().to_string();
        let join = |left: String, right: String, value_type, precedence| Code {
            text: format!("{left} {operator} {right}"),
            value_type,
            precedence,
        };
        let (precedence, [left_precedence, right_precedence]) = match &*operator {
            "&&" | "||" => {
                return print_logical(binary, |side| self.print_exact(side, Some(&Type::Bool)));
            }
            "==" | "!=" | "<" | "<=" | ">" | ">=" => {
                let sides = self.print_pair(left, right, None)?;
                if !sides[0].value_type.is_scalar() {
                    return reject_node(binary, "only numbers and bools can be compared");
                }
                let [left, right] = sides.map(|side| side.parenthesize_below(Precedence::Additive));
                return Ok(join(left, right, Type::Bool, Precedence::Bitwise));
            }
            "+" | "-" => (Precedence::Additive, [Precedence::Additive, Precedence::Multiplicative]),
            "*" | "/" | "%" => {
                (Precedence::Multiplicative, [Precedence::Multiplicative, Precedence::Atom])
            }
            _ => (Precedence::Bitwise, [Precedence::Atom; 2]),
        };
        let [first, second] = if operator == "<<" || operator == ">>" {
            [self.print_exact(left, expected)?, self.print_unconstrained(right, &Type::U32)?]
        } else {
            self.print_pair(left, right, expected)?
        };
        first.require_arithmetic(left)?;
        let first =
            if is_untyped(&Expr::Binary(binary.clone())) { add_literal_type(first) } else { first };
        Ok(join(
            first.parenthesize_below(left_precedence),
            second.parenthesize_below(right_precedence),
            first.value_type,
            precedence,
        ))
    }

    fn print_conditional(
        &self,
        conditional: &syn::ExprIf,
        expected: Option<&Type>,
    ) -> syn::Result<Code> {
        let other = conditional.else_branch.as_ref().map(|(_, other)| &**other);
        let ([syn::Stmt::Expr(then_value, None)], Some(Expr::Block(other))) =
            (&conditional.then_branch.stmts[..], other)
        else {
            return reject_node(
                conditional,
                "an `if` that is a value must have two branches of one expression",
            );
        };
        let [syn::Stmt::Expr(else_value, None)] = &other.block.stmts[..] else {
            return reject_node(other, "a branch that is a value must be one expression");
        };
        let condition = self.print_exact(&conditional.cond, Some(&Type::Bool))?;
        let [then_value, else_value] = self.print_pair(then_value, else_value, expected)?;
        let then_value = add_literal_type(then_value);
        let [condition, first, second] = [&condition, &then_value, &else_value]
            .map(|code| code.parenthesize_below(Precedence::Logical));
        Ok(Code {
            text: format!("{condition} ? {first} : {second}"),
            value_type: then_value.value_type,
            precedence: Precedence::Conditional,
        })
    }
}

fn print_logical(
    binary: &syn::ExprBinary,
    print_side: impl Fn(&Expr) -> syn::Result<Code>,
) -> syn::Result<Code> {
    let operator = binary.op.to_token_stream().to_string();
    let mut sides = Vec::new();
    for side in [&*binary.left, &*binary.right] {
        let is_same = matches!(side, Expr::Binary(inner) if inner.op.to_token_stream().to_string() == operator);
        let precedence = if is_same { Precedence::Logical } else { Precedence::Bitwise };
        sides.push(print_side(side)?.parenthesize_below(precedence));
    }
    let text = sides.join(&format!(" {operator} "));
    Ok(Code { text, value_type: Type::Bool, precedence: Precedence::Logical })
}
