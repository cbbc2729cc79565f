//! The text of a C++ expression, with what is needed to use it as an operand.

use std::fmt;

use crate::export::cpp::scope::{Type, reject_node};

/// A printed C++ expression.
pub struct Code {
    pub text: String,
    pub value_type: Type,
    pub precedence: Precedence,
}

/// From lowest to highest. The two languages order the bitwise operators and the comparisons
/// differently, so those share a level, and are always parenthesized within each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Conditional,
    Logical,
    Bitwise,
    Additive,
    Multiplicative,
    Atom,
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Code {
    pub fn new_atom(text: String, value_type: Type) -> Self {
        Self { text, value_type, precedence: Precedence::Atom }
    }

    pub fn parenthesize_below(&self, precedence: Precedence) -> String {
        if self.precedence >= precedence { self.text.clone() } else { format!("({self})") }
    }

    /// Applies Rust's `!`.
    pub fn apply_not(self) -> Self {
        let operator = if self.value_type == Type::Bool { '!' } else { '~' };
        let text = format!("{operator}{}", self.parenthesize_below(Precedence::Atom));
        Self::new_atom(text, self.value_type)
    }

    pub fn cast_to(self, value_type: Type) -> Self {
        let text = match value_type {
            // A functional cast needs a type of one word.
            Type::U8 => format!("({value_type}){}", self.parenthesize_below(Precedence::Atom)),
            _ => format!("{value_type}({self})"),
        };
        Self::new_atom(text, value_type)
    }

    /// Refuses a `u8` or a `bool`, which C++ would promote to a signed `int`.
    pub fn require_arithmetic(&self, source: &syn::Expr) -> syn::Result<()> {
        match self.value_type {
            Type::U32 | Type::U64 | Type::Usize => Ok(()),
            _ => reject_node(source, "arithmetic requires u32, u64 or usize; convert this first"),
        }
    }
}
