//! Reconciles the two languages' names. Rust keeps members, types and other names apart. In C++ the
//! innermost declaration hides every other, and the C headers fill the global namespace.

use quote::ToTokens;

use crate::export::cpp::scope::{Scope, reject_node};

/// Holds the whole program, so that its names hide those of the C headers.
pub const NAMESPACE: &str = "solution";
pub const SELF: &str = "(*this)";

const KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool case catch char \
    char8_t char16_t char32_t class co_await co_return co_yield compl concept const_cast consteval \
    constexpr constinit decltype default delete double dynamic_cast explicit export float friend \
    goto inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq \
    private protected public register reinterpret_cast requires short signed sizeof static_assert \
    static_cast switch template this thread_local throw try typedef typeid typename union unsigned \
    using void volatile wchar_t xor xor_eq";
/// A namespace does not hide a macro. The C library may have others, which fail to compile.
const MACROS: &str = "BIG_ENDIAN BUFSIZ BYTE_ORDER EOF EXIT_FAILURE EXIT_SUCCESS LITTLE_ENDIAN \
    NULL SEEK_CUR SEEK_END SEEK_SET WIN32 alloca errno far i386 linux near offsetof small stderr \
    stdin stdout unix";
/// The names that the printer recognises in Rust, or writes in C++.
const PRINTER_NAMES: &str = "Buffer HAS_SIMD INLINE LANEWISE PRIMITIVE SIMD UNROLL Vec Vector exit \
    fputs fread printf puts size_t solution std u8 u32 u64 usize";

/// The SIMD modules are the only ones in a bundle, and C++ has their items at the top level.
pub fn format_path(path: impl ToTokens) -> String {
    let text = path.to_token_stream().to_string().replace(' ', "");
    text.trim_start_matches("vector::").trim_start_matches("strip::").into()
}

impl Scope {
    /// Returns `ident` as a string, if C++ can declare it.
    pub fn validate_name(&self, ident: &syn::Ident) -> syn::Result<String> {
        let name = ident.to_string();
        if !name.is_ascii() || name.starts_with("r#") {
            return reject_node(ident, "a name must be ASCII, and not raw");
        }
        let mut reserved =
            [KEYWORDS, MACROS, PRINTER_NAMES].into_iter().flat_map(str::split_whitespace);
        if reserved.any(|word| word == name)
            || name.contains("__")
            || name.starts_with('_') && name[1..].starts_with(char::is_uppercase)
            || name.ends_with("_MAX")
            || name.ends_with("_MIN")
        {
            return reject_node(ident, "C++ reserves this name");
        }
        if self.structs.contains_key(&name) {
            return reject_node(ident, "a struct already has this name");
        }
        Ok(name)
    }

    /// Prints the name of a function or a constant, qualified if a local or a member hides it.
    pub fn format_global(&self, name: &str) -> String {
        let is_member = self.structs.get(&self.current_struct).is_some_and(|definition| {
            definition.fields.contains_key(name) || definition.methods.contains_key(name)
        });
        if is_member || self.find_local(name).is_some() {
            return format!("{NAMESPACE}::{name}");
        }
        name.to_owned()
    }

    /// Prints the member `name` of `base`, with an explicit `this` if a local hides it.
    pub fn format_member(&self, base: &str, name: &str) -> String {
        match base {
            SELF if self.find_local(name).is_some() => format!("this->{name}"),
            SELF => name.to_owned(),
            _ => format!("{base}.{name}"),
        }
    }

    /// Returns a name for the counter of `for _` that is not in scope, and that the loop does not use.
    pub fn choose_counter_name(&self, for_loop: &syn::ExprForLoop) -> String {
        let source = for_loop.to_token_stream().to_string();
        let words = Vec::from_iter(source.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let letters = ["i", "j", "k"].map(str::to_owned).into_iter();
        let mut names = letters.chain((1..).map(|number| format!("i{number}")));
        let is_unused = |name: &String| !self.is_variable(name) && !words.contains(&name.as_str());
        names.find(is_unused).expect("the names are unbounded")
    }
}
