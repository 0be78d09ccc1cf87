//! Turns the Markdown in `www/` into static pages.

mod excerpt;
mod markdown;
mod traced;

pub use traced::write_listings;

use anyhow::{Context, Result};
use markdown::Markdown;
use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::Path;

/// What stands between the `+++` lines at the top of a page.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct FrontMatter {
    title: String,
    /// The question that the page answers.
    question: String,
    /// The part of the course that a lesson belongs to.
    #[serde(default)]
    part: String,
    /// A lesson's place in the course.
    #[serde(default)]
    order: u32,
}

#[derive(Serialize)]
struct Page {
    /// The file's name without `.md`; for a lesson, its lab.
    name: String,
    #[serde(flatten)]
    front: FrontMatter,
    body: String,
}

pub fn write(root: &Path, dist: &Path) -> Result<()> {
    let markdown = Markdown::new(root)?;
    let lessons = read_pages(&root.join("www/lessons"), &markdown)?;
    let others = read_pages(&root.join("www/pages"), &markdown)?;

    let mut templates = Environment::new();
    templates
        .add_template_owned("page.html", fs::read_to_string(root.join("www/site/page.html"))?)?;
    let template = templates.get_template("page.html")?;
    let write_page = |folder: &str, page: &Page, lesson: Option<usize>| -> Result<()> {
        // Links are relative, so that the site works from any sub-path.
        let root = format!("./{}", "../".repeat(folder.matches('/').count()));
        fs::create_dir_all(dist.join(folder))?;
        let (page, lessons) = (Serde(page), Serde(&lessons));
        let html = template.render(context! { page, lessons, lesson, root })?;
        Ok(fs::write(dist.join(folder).join("index.html"), html)?)
    };

    for (index, lesson) in lessons.iter().enumerate() {
        write_page(&format!("lessons/{}/", lesson.name), lesson, Some(index))?;
    }
    for page in &others {
        let folder = if page.name == "home" { String::new() } else { format!("{}/", page.name) };
        write_page(&folder, page, None)?;
    }
    Ok(())
}

fn read_pages(folder: &Path, markdown: &Markdown) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(read_page(&path, markdown).with_context(|| path.display().to_string())?);
        }
    }
    pages.sort_by_key(|page| page.front.order);
    Ok(pages)
}

fn read_page(path: &Path, markdown: &Markdown) -> Result<Page> {
    let text = fs::read_to_string(path)?;
    let (front, body) = text
        .strip_prefix("+++")
        .and_then(|rest| rest.split_once("+++"))
        .context("a page starts with TOML between two lines of +++")?;
    Ok(Page {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
        front: toml::from_str(front)?,
        body: markdown.to_html(body)?,
    })
}
