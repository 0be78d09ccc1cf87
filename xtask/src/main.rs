//! `cargo xtask`: sets up what the project needs, then builds, serves, tests or measures it.

mod build;
mod check;
mod shell;
mod site;
mod tools;

use anyhow::{Result, bail};
use build::Profile;
use shell::Shell;

const USAGE: &str = "usage: cargo xtask <command>

  serve [--draft] [--port N]  build the site and serve it
  build [--draft]             write the site to dist/; a draft builds fast and runs slowly
  lint                        check format, lints and types
  test                        run every check
  bench [suite]               run the benchmarks";

fn main() -> Result<()> {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let draft = arguments.extract_if(.., |argument| argument == "--draft").count() > 0;
    let profile = if draft { Profile::Draft } else { Profile::Web };
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();

    match arguments[..] {
        ["build"] => build::build(&tools::set_up()?, profile),
        ["serve"] => serve(&tools::set_up()?, profile, "8080"),
        ["serve", "--port", port] => serve(&tools::set_up()?, profile, port),
        ["lint"] => check::lint(&tools::set_up()?),
        ["test"] => check::test(&tools::set_up()?),
        ["bench", ref options @ ..] => bench(&tools::set_up()?, options),
        _ => bail!("{USAGE}"),
    }
}

fn serve(shell: &Shell, profile: Profile, port: &str) -> Result<()> {
    build::build(shell, profile)?;
    shell::announce(&format!("Serving the course at http://localhost:{port}/"));
    shell.run("npm exec --no -- sirv dist --dev --cors --quiet --port", &[port])
}

fn bench(shell: &Shell, options: &[&str]) -> Result<()> {
    tools::browser(shell)?;
    build::build(shell, Profile::Web)?;
    shell.run("node benches/run.js", options)
}
