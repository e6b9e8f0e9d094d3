#!/bin/sh
# Installs tppc from a .deb and from a clone, uses each from another folder, and removes it.
#
# usage: install.sh DEB TARBALL      as root, from the project's root; `make test-install` runs it
set -eu

deb=$(realpath "$1")
tarball=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
make=${MAKE:-make}

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

# Does what a student would, with nothing but what is under the prefix.
use() (
    cd "$(mktemp -d -p "$work")"
    PATH="$1/bin:$PATH"
    [ "$(command -v tppc)" = "$1/bin/tppc" ] || fail "no tppc in $1"
    cp "$1/share/tppc/examples/01-fatorial.tpp" fatorial.tpp
    tppc fatorial.tpp
    [ "$(echo 5 | ./fatorial)" = 120 ] || fail "the executable built by $1 is wrong"
    [ "$(echo 6 | tppc run fatorial.tpp)" = 720 ] || fail "tppc run from $1 is wrong"
    [ -f "$1/share/tppc/editors/neovim/ftplugin/tpp.lua" ] || fail "no set-up for Neovim in $1"
    exercise="$1/share/tppc/exercises/01-soma-e-diferenca"
    tppc grade "$exercise" "$exercise/solucao.tpp" >/dev/null || fail "the exercises in $1 do not work"
)

from_package() (
    ! dpkg-query --status tppc >/dev/null 2>&1 || fail "tppc is installed already, and this would remove it"
    trap 'dpkg --purge tppc >/dev/null 2>&1' EXIT
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$deb" >/dev/null
    use /usr
    ! readelf --sections /usr/bin/tppc | grep -q '\.symtab' || fail "the packaged tppc is not stripped"
    dpkg --purge tppc >/dev/null
    for path in /usr/bin/tppc /usr/share/tppc /usr/share/doc/tppc; do
        [ ! -e $path ] || fail "removing the package left $path"
    done
)

# Without .git the clone is the tarball, so one build tries both.
from_clone() {
    git -c advice.detachedHead=false clone --quiet "file://$PWD" "$work/clone"
    rm -rf "$work/clone/.git"
    mkdir "$work/unpacked"
    tar -xf "$tarball" -C "$work/unpacked" --strip-components=1
    diff -r "$work/clone" "$work/unpacked" || fail "the tarball differs from the clone"

    prefix="$work/meus programas"
    $make -s -C "$work/clone" install BUILD=build CFLAGS=-O0 PREFIX="$prefix"
    rm -rf "$work/clone"
    use "$prefix"
    $make -s -C "$work/unpacked" uninstall PREFIX="$prefix"
    [ -z "$(ls -A "$prefix")" ] || fail "make uninstall left files"
}

from_package
from_clone
echo "Installed, used and removed: the package, and a clone."
