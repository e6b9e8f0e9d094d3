"""Packs an installation as a .deb, beside TPPC, for the distribution that it was built on.

usage: deb.py TPPC VERSION MAINTAINER [LIBRARY...]

A LIBRARY is an archive whose code is in tppc, or a shared one that tppc loads only when it needs it.
"""

import gzip
import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

from install import MANUALS, PROGRAM, ROOT, contents, write

DOCUMENTS = "share/doc/tppc"


def output(*argv: object, cwd: Path = ROOT) -> str:
    return subprocess.check_output([str(word) for word in argv], cwd=cwd, encoding="utf-8").strip()


def owner(library: str) -> str:
    """The package that a file of this system came from."""
    return output("dpkg-query", "--search", Path(library).resolve()).split(":")[0]


def notices(packages: list[str]) -> dict[str, bytes]:
    """Our copyright file, and those of the packages whose code is linked into tppc."""
    template = Template((ROOT / "mk/packaging/copyright").read_text(encoding="utf-8"))
    ours = template.substitute(licence=(ROOT / "LICENSE").read_text(encoding="utf-8").strip())
    theirs = {f"{DOCUMENTS}/copyright.{name}": Path("/usr/share/doc", name, "copyright").read_bytes()
              for name in packages}
    return {f"{DOCUMENTS}/copyright": ours.encode(), **theirs}


def shared_libraries(program: Path, scratch: Path) -> str:
    """The packages that the program loads. dpkg-shlibdeps wants to run in a source package."""
    write(scratch, {"debian/control": b"Source: tppc\n\nPackage: tppc\nArchitecture: any\n"})
    return output("dpkg-shlibdeps", "-O", program, cwd=scratch).removeprefix("shlibs:Depends=")


def describe(tree: Path, fields: dict[str, str]) -> None:
    """Adds the folder DEBIAN to a tree that is otherwise complete."""
    files = {path.relative_to(tree): path.read_bytes() for path in sorted(tree.rglob("*")) if path.is_file()}
    kibibytes = sum(len(data) // 1024 + 1 for data in files.values())
    template = Template((ROOT / "mk/packaging/control").read_text(encoding="utf-8"))
    control = template.substitute(fields, size=kibibytes)
    sums = "".join(f"{hashlib.md5(data).hexdigest()}  {name}\n" for name, data in files.items())
    write(tree, {"DEBIAN/control": control.encode(), "DEBIAN/md5sums": sums.encode()})


def pack(tppc: Path, version: str, maintainer: str, libraries: list[str], scratch: Path) -> Path:
    files = contents(tppc) | notices([owner(library) for library in libraries if library.endswith(".a")])
    loaded = [owner(library) for library in libraries if not library.endswith(".a")]
    for name in MANUALS.values():
        files[f"{name}.gz"] = gzip.compress(files.pop(name), mtime=0)
    tree = scratch / "debian/tppc"
    write(tree / "usr", files)
    (tree / "DEBIAN").mkdir()

    program = tree / "usr" / PROGRAM
    output("strip", "--remove-section=.comment", program)
    architecture = output("dpkg", "--print-architecture")
    describe(tree, {"version": version, "architecture": architecture, "maintainer": maintainer,
                    "libraries": ", ".join([shared_libraries(program, scratch), *loaded])})

    package = tppc.parent / f"tppc_{version}_{architecture}.deb"
    # xz's usual level takes several times as long.
    output("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, package.resolve())
    return package


def main(tppc: str, version: str, maintainer: str, *libraries: str) -> None:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            print(f"  DEB    {pack(Path(tppc), version, maintainer, list(libraries), Path(scratch))}")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make the package: {error}\n"
                 "It needs dpkg-dev, and an LLVM that was installed with apt.")


if __name__ == "__main__":
    main(*sys.argv[1:])
