"""`make install`, `make uninstall` and the manual page. tests/install.sh tries the .deb and a clone."""

import re

from runner.outcome import ROOT

PREFIX = "d'Ávila \"x\"/meus programas"


def make(box, goal):
    """With the compiler under test, which make is told not to build again."""
    result = box.run("sh", "-c", 'umask 077 && exec "$@"', "sh", "make", "-s", "-C", ROOT, goal,
                     f"TPPC={box.tppc_path}", f"--assume-old={box.tppc_path}", f"BUILD={box.path}/unused",
                     f"DESTDIR={box.path}", f"PREFIX=/{PREFIX}", env={"MAKEFLAGS": None})
    assert result.status == 0
    return box.path / PREFIX


def test_uninstall_removes_what_install_made_and_nothing_else(box):
    box.write(f"{PREFIX}/bin/other", "")
    (box.path / PREFIX / "share/man/man1").mkdir(parents=True)
    prefix = make(box, "install")
    assert box.run(prefix / "bin/tppc", "--version").out == box.tppc("--version").out
    for name in "docs/guia.md", "examples/01-fatorial.tpp", "exercises/03-troco/casos/01-exemplo.out":
        path = prefix / "share/tppc" / name
        assert path.read_bytes() == (ROOT / name).read_bytes()
        assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o644, 0o755)

    box.write(f"{PREFIX}/share/tppc/examples/meu.tpp", "")
    make(box, "install")
    make(box, "uninstall")
    assert sorted(str(path.relative_to(prefix)) for path in prefix.rglob("*")) == [
        "bin", "bin/other", "share", "share/man", "share/man/man1",
        "share/tppc", "share/tppc/examples", "share/tppc/examples/meu.tpp"]


def links_of(document):
    """The file and the heading of each link within the project."""
    targets = re.findall(r"\]\(([^():\s]*)\)", document.read_text(encoding="utf-8"))
    for name, _, heading in (target.partition("#") for target in targets):
        yield (document.parent / name).resolve() if name else document, heading


def headings_of(document):
    titles = re.findall(r"^#+ (.*)", document.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_links_between_documents_hold_in_the_sources_and_once_installed(box):
    shared = (make(box, "install") / "share/tppc").resolve()
    assert (shared / "editors/neovim/ftplugin/tpp.lua").is_file() and not (shared / "tools").exists()
    assert shared / "editors/vscode/README.md" in dict(links_of(shared / "docs/editors.md"))
    documents = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("exercises/**/*.md")]
    for document in documents:
        for target, heading in links_of(document):
            assert target.exists(), f"{document} links to {target}"
            if heading and target.suffix == ".md":
                assert heading in headings_of(target), f"{document} links to {target}#{heading}"
    # The source code is not installed, so links to it hold only in the sources.
    for document in shared.rglob("*.md"):
        for target, _ in links_of(document):
            assert target.suffix not in (".md", ".png") or target.exists(), f"{document} links to {target}"


def test_the_manual_has_every_line_of_the_help_and_draws_no_warning(box):
    prefix = make(box, "install")
    commands = re.findall(r"^COMMAND\((\w+)\)", (ROOT / "tools/cli/commands.def").read_text(), re.M)
    for language, folder in ("en", "man1"), ("pt", "pt_BR/man1"):
        page = box.run("man", "--warnings=w", "--local-file", prefix / "share/man" / folder / "tppc.1",
                       env={"LC_ALL": "C.UTF-8", "MANWIDTH": 80})
        assert (page.status, page.err) == (0, "")
        shown = "".join(page.out.split())
        for command in commands:
            text = box.tppc(command.lower(), "--help", f"--lang={language}").out
            for line in text.split(": ", 1)[1].splitlines():
                assert line.endswith(":") or "".join(line.replace("`", "").split()) in shown, line
