//! Prints blocks and statements.

use quote::ToTokens;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{BinOp, Expr, Stmt};

use crate::export::cpp::Printer;
use crate::export::cpp::attribute::is_simd_only;
use crate::export::cpp::code::Code;
use crate::export::cpp::expression::is_assignment;
use crate::export::cpp::scope::{Type, reject_node};

impl Printer {
    /// `returns_value` is whether its last expression is the function's result.
    pub(super) fn print_block(
        &mut self,
        block: &syn::Block,
        returns_value: bool,
    ) -> syn::Result<()> {
        self.writer.open_block();
        self.print_statements(block, returns_value)?;
        self.writer.close_block(block.brace_token.span.close(), "}");
        Ok(())
    }

    fn print_statements(&mut self, block: &syn::Block, returns_value: bool) -> syn::Result<()> {
        let outer_local_count = self.scope.locals.len();
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_result = returns_value && index + 1 == block.stmts.len();
            let code = match statement {
                Stmt::Expr(Expr::If(conditional), _) => {
                    self.print_if(conditional, is_result)?;
                    continue;
                }
                Stmt::Expr(
                    loop_expression @ (Expr::While(_) | Expr::Loop(_) | Expr::ForLoop(_)),
                    _,
                ) => {
                    self.print_loop(loop_expression)?;
                    continue;
                }
                Stmt::Expr(result, None) if is_result => self.print_return(result)?,
                Stmt::Expr(expression, _) => self.print_simple_statement(expression)?,
                Stmt::Local(local) => {
                    self.print_declaration(local)?;
                    continue;
                }
                Stmt::Macro(call) if call.mac.path.is_ident("println") => {
                    self.print_println(&call.mac)?
                }
                Stmt::Macro(call) if call.mac.path.is_ident("assert") => {
                    self.print_assertion(&call.mac)?;
                    continue;
                }
                other => return reject_node(other, "this statement is not in the subset"),
            };
            self.writer.write_line(statement.span(), &(code + ";"));
        }
        self.scope.locals.truncate(outer_local_count);
        Ok(())
    }

    fn print_if(&mut self, conditional: &syn::ExprIf, returns_value: bool) -> syn::Result<()> {
        let is_simd_only = is_simd_only(&conditional.attrs);
        if is_simd_only {
            self.writer.write_directive("#if HAS_SIMD");
        }
        let condition = self.scope.print_standalone(&conditional.cond, Some(&Type::Bool))?;
        self.writer.write_line(conditional.if_token.span, &format!("if ({condition})"));
        self.print_branches(conditional, returns_value)?;
        if is_simd_only {
            self.writer.write_directive("#endif");
        }
        Ok(())
    }

    fn print_branches(
        &mut self,
        conditional: &syn::ExprIf,
        returns_value: bool,
    ) -> syn::Result<()> {
        let Some((_, other)) = &conditional.else_branch else {
            return self.print_block(&conditional.then_branch, returns_value);
        };
        self.writer.open_block();
        self.print_statements(&conditional.then_branch, returns_value)?;
        self.writer.close_block(conditional.then_branch.brace_token.span.close(), "} else");
        match &**other {
            Expr::If(next) => {
                self.writer.extend_line(&format!(
                    " if ({})",
                    self.scope.print_standalone(&next.cond, Some(&Type::Bool))?
                ));
                self.print_branches(next, returns_value)
            }
            Expr::Block(last) => self.print_block(&last.block, returns_value),
            other => reject_node(other, "this branch is not in the subset"),
        }
    }

    fn print_loop(&mut self, loop_expression: &Expr) -> syn::Result<()> {
        let outer_local_count = self.scope.locals.len();
        let (header, body) = match loop_expression {
            Expr::Loop(syn::ExprLoop { label: None, body, .. }) => ("for (;;)".into(), body),
            Expr::While(syn::ExprWhile { label: None, cond, body, .. }) => {
                (format!("while ({})", self.scope.print_standalone(cond, Some(&Type::Bool))?), body)
            }
            Expr::ForLoop(for_loop) if for_loop.label.is_none() => {
                (self.print_for_header(for_loop)?, &for_loop.body)
            }
            _ => return reject_node(loop_expression, "a loop must have no label"),
        };
        let hint = if self.scope.has_prelude && is_unrollable(loop_expression, body) {
            "UNROLL "
        } else {
            ""
        };
        self.writer.write_line(loop_expression.span(), &format!("{hint}{header}"));
        self.print_block(body, false)?;
        self.scope.locals.truncate(outer_local_count);
        Ok(())
    }

    fn print_for_header(&mut self, for_loop: &syn::ExprForLoop) -> syn::Result<String> {
        let (range, is_reversed) = match &*for_loop.expr {
            Expr::MethodCall(call) if call.method == "rev" => match &*call.receiver {
                Expr::Paren(inner) => (&*inner.expr, true),
                other => (other, true),
            },
            range => (range, false),
        };
        let Expr::Range(syn::ExprRange {
            start: Some(start),
            limits: syn::RangeLimits::HalfOpen(_),
            end: Some(end),
            ..
        }) = range
        else {
            return reject_node(range, "`for` must iterate over `a..b`, or its `rev()`");
        };
        let name = match &*for_loop.pat {
            syn::Pat::Ident(syn::PatIdent { mutability: None, ident, .. }) => ident.clone(),
            syn::Pat::Wild(wild) => {
                syn::Ident::new(&self.scope.choose_counter_name(for_loop), wild.span())
            }
            other => return reject_node(other, "`for` must bind one name, without `mut`"),
        };
        // Rust evaluates a range's bounds once, but C++ evaluates `limit` on every iteration.
        let limit = if is_reversed { start } else { end };
        let limit_text = limit.span().source_text().unwrap_or_default();
        let is_invariant = matches!(**limit, Expr::Lit(_))
            || self.scope.constants.contains_key(&limit_text)
            || self.scope.find_local(&limit_text).is_some_and(|local| !local.is_mutable);
        if !is_invariant {
            return reject_node(
                limit,
                "the limit of a range must be a literal, a constant, or a local that is not `mut`",
            );
        }
        let [Code { value_type, .. }, _] = self.scope.print_pair(start, end, None)?;
        // In C++ the counter is in scope in the bounds, so they are printed after its declaration.
        self.scope.declare_local(&name, value_type.clone(), false)?;
        let [first, last] = self.scope.print_pair(start, end, None)?;
        Ok(if is_reversed {
            format!("for ({value_type} {name} = {last}; {name}-- > {first};)")
        } else {
            format!("for ({value_type} {name} = {first}; {name} < {last}; {name}++)")
        })
    }

    fn print_declaration(&mut self, local: &syn::Local) -> syn::Result<()> {
        let (syn::Pat::Type(typed), Some(syn::LocalInit { expr, diverge: None, .. })) =
            (&local.pat, &local.init)
        else {
            return reject_node(local, "a `let` must have a type and a value");
        };
        let syn::Pat::Ident(named) = &*typed.pat else {
            return reject_node(typed, "a `let` must bind one name");
        };
        let name = &named.ident;
        let value_type = self.scope.parse_type(&typed.ty)?;
        // In C++ a name is in scope in its own initialiser, and would hide a field there.
        self.scope.declare_local(name, value_type.clone(), named.mutability.is_some())?;
        let declaration = value_type.format_declaration(name);
        // Not the constructor: C++ parses `T name(size_t(n), U())` as a function declaration.
        if let Some(vec_arguments) = self.print_vec_arguments(expr, &value_type)? {
            self.writer.write_line(local.span(), &format!("{declaration};"));
            self.writer.append_line(&format!("{name}.assign({vec_arguments});"));
            return Ok(());
        }
        let value = self.scope.print_standalone(expr, Some(&value_type))?;
        let is_default = value.text == format!("{value_type}()");
        let initializer = if is_default { String::new() } else { format!(" = {value}") };
        self.writer.write_line(local.span(), &format!("{declaration}{initializer};"));
        Ok(())
    }

    fn print_return(&self, value: &Expr) -> syn::Result<String> {
        Ok(format!("return {}", self.scope.print_standalone(value, Some(&self.scope.return_type))?))
    }

    fn print_simple_statement(&self, statement: &Expr) -> syn::Result<String> {
        Ok(match statement {
            Expr::Break(syn::ExprBreak { label: None, expr: None, .. }) => "break".into(),
            Expr::Continue(syn::ExprContinue { label: None, .. }) => "continue".into(),
            Expr::Return(syn::ExprReturn { expr: Some(value), .. }) => self.print_return(value)?,
            Expr::Return(_) => "return".into(),
            Expr::Assign(assignment) => {
                self.print_assignment(&assignment.left, &assignment.right)?
            }
            Expr::Binary(update) if is_assignment(&update.op) => {
                let target = self.scope.print_value(&update.left, None)?;
                if target.value_type != Type::Bool {
                    target.require_arithmetic(&update.left)?;
                }
                let value = if matches!(update.op, BinOp::ShlAssign(_) | BinOp::ShrAssign(_)) {
                    self.scope.print_unconstrained(&update.right, &Type::U32)?
                } else {
                    self.scope.print_value(&update.right, Some(&target.value_type))?
                };
                match &*update.op.span().source_text().unwrap_or_default() {
                    "+=" if value.text == "1" => format!("{target}++"),
                    "-=" if value.text == "1" => format!("{target}--"),
                    operator => format!("{target} {operator} {value}"),
                }
            }
            Expr::MethodCall(_) | Expr::Call(_) => {
                self.scope.print_standalone(statement, None)?.text
            }
            other => return reject_node(other, "this statement is not in the subset"),
        })
    }

    fn print_assignment(&self, target: &Expr, value: &Expr) -> syn::Result<String> {
        let has_no_index = !target.span().source_text().unwrap_or_default().contains('[');
        let target = self.scope.print_value(target, None)?;
        if let Some(vec_arguments) = self.print_vec_arguments(value, &target.value_type)? {
            return Ok(format!("{target}.assign({vec_arguments})"));
        }
        // A side effect could change an index in `target`, which C++ may evaluate first.
        let value = if has_no_index {
            self.scope.print_standalone(value, Some(&target.value_type))?
        } else {
            self.scope.print_value(value, Some(&target.value_type))?
        };
        Ok(format!("{target} = {value}"))
    }

    /// Prints `n, x` if `value` is `vec![x; n]`.
    fn print_vec_arguments(&self, value: &Expr, value_type: &Type) -> syn::Result<Option<String>> {
        let (Expr::Macro(call), Type::Vec(item)) = (value, value_type) else { return Ok(None) };
        let (element, length) =
            call.mac.parse_body_with(parse_two_arguments::<Expr, syn::Token![;]>)?;
        let length = self.scope.print_value(&length, Some(&Type::Usize))?;
        Ok(Some(format!("{length}, {}", self.scope.print_value(&element, Some(item))?)))
    }

    /// Not C's `assert`, which `NDEBUG` removes and which opens a dialog on Windows.
    fn print_assertion(&mut self, call: &syn::Macro) -> syn::Result<()> {
        let (condition, message) =
            call.parse_body_with(parse_two_arguments::<Expr, syn::Token![,]>)?;
        let condition = self.scope.print_standalone(&condition, Some(&Type::Bool))?;
        let message = self.scope.print_standalone(&message, None)?;
        self.writer.write_line(call.span(), &format!("if (!({condition}))"));
        self.writer.open_block();
        self.writer.append_line(&format!("fputs({message} \"\\n\", stderr);"));
        self.writer.append_line("exit(1);");
        self.writer.close_block(call.delimiter.span().close(), "}");
        Ok(())
    }

    fn print_println(&self, call: &syn::Macro) -> syn::Result<String> {
        self.scope.check_side_effects_allowed(call)?;
        let (format, value) =
            call.parse_body_with(parse_two_arguments::<syn::LitStr, syn::Token![,]>)?;
        match self.scope.print_standalone(&value, None)? {
            Code { text, value_type: Type::StringLiteral, .. } if format.value() == "{}" => {
                Ok(format!("puts({text})"))
            }
            Code { text, value_type: Type::U32, .. } if format.value() == "{}" => {
                Ok(format!("printf(\"%u\\n\", {text})"))
            }
            _ => reject_node(
                call,
                "`println!` must have the format `{}`, with a string literal or a u32",
            ),
        }
    }
}

/// Whether to ask GCC to unroll a loop, which it does not do at -O2. Only an innermost loop gains.
/// GCC may warn about the hint on a `while` with a compound condition or a `continue`.
fn is_unrollable(loop_expression: &Expr, body: &syn::Block) -> bool {
    let body_text = body.to_token_stream().to_string();
    let has_keyword = |keyword| body_text.split(' ').any(|word| word == keyword);
    if ["for", "while", "loop"].into_iter().any(has_keyword) {
        return false;
    }
    match loop_expression {
        Expr::While(syn::ExprWhile { cond, .. }) => {
            !has_keyword("continue")
                && !cond.to_token_stream().to_string().contains(['(', '&', '|'])
        }
        other => matches!(other, Expr::ForLoop(_)),
    }
}

fn parse_two_arguments<First: syn::parse::Parse, Separator: syn::parse::Parse>(
    input: ParseStream<'_>,
) -> syn::Result<(First, Expr)> {
    let first = input.parse::<First>()?;
    input.parse::<Separator>()?;
    Ok((first, input.parse::<Expr>()?))
}
