//! Markdown with the course's additions: mathematics, figures, excerpts and coloured words.
//! `docs/architecture.md` shows how each is written.

use super::excerpt::{Highlighter, cut_from};
use anyhow::{Context, Result, anyhow};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};
use std::iter::Peekable;
use std::path::{Path, PathBuf};

type Events<'a> = Peekable<Parser<'a>>;

pub struct Markdown {
    root: PathBuf,
    math: LatexToMathML,
    highlighter: Highlighter,
}

impl Markdown {
    pub fn new(root: &Path) -> Result<Self> {
        let math = LatexToMathML::new(MathCoreConfig::default(), Vec::new())
            .map_err(|error| anyhow!("{error:?}"))?;
        Ok(Self { root: root.into(), math, highlighter: Highlighter::new() })
    }

    pub fn to_html(&self, markdown: &str) -> Result<String> {
        let options =
            Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
        let mut events = Parser::new_ext(markdown, options).peekable();
        let mut output = Vec::new();
        while let Some(event) = events.next() {
            let html = match event {
                Event::InlineMath(latex) => {
                    let math = self.math(&latex, MathDisplay::Inline)?;
                    format!(r#"<span class="unbroken">{math}{}</span>"#, punctuation(&mut events))
                }
                Event::DisplayMath(latex) => self.math(&latex, MathDisplay::Block)?,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => {
                    self.block(&kind, &text_of(&until(TagEnd::CodeBlock, &mut events)))?
                }
                Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with("ink:") => {
                    let words = render(until(TagEnd::Link, &mut events));
                    format!(r#"<b class="ink {}">{words}</b>"#, &dest_url["ink:".len()..])
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    let title = until(TagEnd::Heading(level), &mut events);
                    let id = slug(&text_of(&title));
                    format!("<{level} id=\"{id}\">{}</{level}>\n", render(title))
                }
                other => {
                    output.push(other);
                    continue;
                }
            };
            output.push(Event::InlineHtml(html.into()));
        }
        Ok(render(output))
    }

    fn math(&self, latex: &str, display: MathDisplay) -> Result<String> {
        let converted = self.math.convert_with_local_state(latex, display);
        Ok(converted.map_err(|error| anyhow!("in ${latex}$: {error}"))?.mathml)
    }

    fn block(&self, kind: &str, text: &str) -> Result<String> {
        match kind {
            "figure" => self.figure(text),
            "excerpt" => self.excerpt(text),
            language => self.highlighter.listing(text, language),
        }
    }

    /// Attributes for `<raster-lab>`, then a blank line and a caption.
    fn figure(&self, text: &str) -> Result<String> {
        let (attributes, caption) = text.split_once("\n\n").unwrap_or((text, ""));
        let mut html = format!("<figure><raster-lab {}></raster-lab>", attributes.trim());
        if !caption.is_empty() {
            html += &format!("<figcaption>{}</figcaption>", self.to_html(caption)?);
        }
        Ok(html + "</figure>\n")
    }

    /// A Rust file, then the names of the items to cut from it.
    fn excerpt(&self, text: &str) -> Result<String> {
        let mut words = text.split_whitespace();
        let file = words.next().context("an excerpt starts with a file")?;
        let items: Vec<_> =
            words.map(|name| cut_from(&self.root, file, name)).collect::<Result<_>>()?;
        let listing = self.highlighter.listing(&items.join("\n"), "rs")?;
        Ok(format!("<figure class=\"excerpt\">{listing}<figcaption>{file}</figcaption></figure>\n"))
    }
}

/// Takes the marks that come next. A browser would let them start a line after a formula.
fn punctuation(events: &mut Events) -> String {
    let Some(Event::Text(text)) = events.peek_mut() else { return String::new() };
    let rest = text.trim_start_matches(['.', ',', ':', ';', '?', ')']);
    let marks = text[..text.len() - rest.len()].to_owned();
    *text = rest.to_owned().into();
    marks
}

fn until<'a>(end: TagEnd, events: &mut Events<'a>) -> Vec<Event<'a>> {
    events.take_while(|event| *event != Event::End(end)).collect()
}

fn text_of(events: &[Event]) -> String {
    let text = events.iter().filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(&**text),
        _ => None,
    });
    text.collect()
}

fn render(events: Vec<Event>) -> String {
    let mut output = String::new();
    html::push_html(&mut output, events.into_iter());
    output
}

fn slug(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn html(markdown: &str) -> Result<String> {
        Markdown::new(Path::new(".."))?.to_html(markdown)
    }

    #[test]
    fn a_figure_becomes_an_element_with_a_caption() {
        assert_eq!(
            html("```figure\nlab=\"cube\"\n\nA [cube](ink:yellow).\n```").unwrap(),
            "<figure><raster-lab lab=\"cube\"></raster-lab>\
             <figcaption><p>A <b class=\"ink yellow\">cube</b>.</p>\n</figcaption></figure>\n"
        );
    }

    #[test]
    fn mathematics_becomes_mathml() {
        assert!(html("$x_1$").unwrap().contains("<msub><mi>x</mi><mn>1</mn></msub>"));
    }

    #[test]
    fn punctuation_stays_with_its_formula() {
        assert!(html("$x$, then").unwrap().ends_with("</math>,</span> then</p>\n"));
    }

    #[test]
    fn an_excerpt_of_a_missing_item_stops_the_build() {
        let error = html("```excerpt\nsrc/lib.rs no_such_item\n```").unwrap_err();
        assert_eq!(error.to_string(), "src/lib.rs has no `no_such_item`");
    }
}
