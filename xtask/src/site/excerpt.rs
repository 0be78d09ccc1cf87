//! Code for the reader, cut from the real source so that it cannot go out of date.

use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use syntect::html::{ClassStyle, ClassedHTMLGenerator};
use syntect::parsing::SyntaxSet;

pub fn cut_from(root: &Path, file: &str, name: &str) -> Result<String> {
    let source = fs::read_to_string(root.join(file)).context(file.to_owned())?;
    let code = cut(&source, name).with_context(|| format!("{file} has no `{name}`"))?;
    Ok(unwrap_comments(&code))
}

/// Puts each paragraph of a comment on one line, for the browser to wrap to the reader's screen.
fn unwrap_comments(code: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in code.lines() {
        match (lines.last_mut(), prose_of(line)) {
            (Some(last), Some(more)) if prose_of(last).is_some() => *last += &format!(" {more}"),
            _ => lines.push(line.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}

/// The words of a line of comment, unless it is blank or indented as a formula is.
fn prose_of(line: &str) -> Option<&str> {
    let words = line.trim_start().strip_prefix("//")?.trim_start_matches('/').strip_prefix(' ')?;
    (!words.starts_with(' ')).then_some(words)
}

/// The function, struct or enum called `name`, with its doc comment and without its attributes.
///
/// No parser is needed: rustfmt ends an item at the first `}` that is indented like its start.
fn cut(source: &str, name: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let start = lines.iter().position(|line| declares(line, name))?;
    let indent = lines[start].len() - lines[start].trim_start().len();
    let end = start + lines[start..].iter().position(|line| line.get(indent..) == Some("}"))?;
    let is_preamble = |line: &&&str| line.trim_start().starts_with(['/', '#']);
    let first = start - lines[..start].iter().rev().take_while(is_preamble).count();

    let unindented = lines[first..=end].iter().map(|line| line.get(indent..).unwrap_or(""));
    Some(unindented.filter(|line| !line.starts_with("#[")).flat_map(|line| [line, "\n"]).collect())
}

fn declares(line: &str, name: &str) -> bool {
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    !line.trim_start().starts_with("//")
        && words
            .windows(2)
            .any(|pair| ["fn", "struct", "enum"].contains(&pair[0]) && pair[1] == name)
}

pub struct Highlighter(SyntaxSet);

impl Highlighter {
    pub fn new() -> Self {
        Self(SyntaxSet::load_defaults_newlines())
    }

    /// A `<pre>` whose words carry classes such as `c-keyword`.
    pub fn listing(&self, code: &str, language: &str) -> Result<String> {
        let syntax = self.0.find_syntax_by_token(language);
        let syntax = syntax.unwrap_or_else(|| self.0.find_syntax_plain_text());
        let mut html = String::from("<pre><code>");
        // Each line is a block of its own, which on a phone wraps below its own indent.
        for line in code.lines() {
            let style = ClassStyle::SpacedPrefixed { prefix: "c-" };
            let mut words = ClassedHTMLGenerator::new_with_class_style(syntax, &self.0, style);
            words
                .parse_html_for_line_which_includes_newline(&format!("{}\n", line.trim_start()))?;
            let indent = &line[..line.len() - line.trim_start().len()];
            html +=
                &format!(r#"<span class="line"><span>{indent}</span>{}</span>"#, words.finalize());
        }
        Ok(html + "</code></pre>\n")
    }
}

#[cfg(test)]
mod tests {
    use super::{cut, unwrap_comments};

    const SOURCE: &str = "\
impl A {
    fn run_twice() {
    }

    /// Not `fn other`.
    #[inline]
    pub fn run<T>() {
        if true {
        }
    }
}";

    #[test]
    fn cuts_a_method_with_its_comment() {
        let expected = "/// Not `fn other`.\npub fn run<T>() {\n    if true {\n    }\n}\n";
        assert_eq!(cut(SOURCE, "run").as_deref(), Some(expected));
    }

    #[test]
    fn joins_the_lines_of_a_paragraph_only() {
        let code = "/// One\n/// two.\n///\n/// So:\n///     x = 1\nfn a() {}\n";
        assert_eq!(unwrap_comments(code), code.replace("One\n///", "One"));
    }

    #[test]
    fn a_comment_declares_nothing() {
        assert_eq!(cut(SOURCE, "other"), None);
    }
}
