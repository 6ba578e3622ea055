#!/bin/sh
# Installs Understudy for this user: the program, its icon, and an entry in the desktop's menu.
# Usage: install.sh [PREFIX]. The prefix is ~/.local unless another is given.
set -eu

here=$(dirname "$0")
prefix=${1:-$HOME/.local}
mkdir -p "$prefix/bin" "$prefix/share/applications" "$prefix/share/icons/hicolor/scalable/apps"
prefix=$(cd "$prefix" && pwd)

install -m 755 "$here/trainer" "$prefix/bin/trainer"
install -m 644 "$here/understudy.svg" "$prefix/share/icons/hicolor/scalable/apps/understudy.svg"
if [ -d "$here/godot-native" ]; then
	rm -rf "$prefix/share/understudy/godot-native"
	mkdir -p "$prefix/share/understudy"
	cp -R "$here/godot-native" "$prefix/share/understudy"
fi

# A desktop's PATH often lacks ~/.local/bin, so the entry gives the whole path, escaped as the Desktop Entry Specification asks.
program=$(printf '%s' "$prefix/bin/trainer" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
	grep -v '^Exec=' "$here/understudy.desktop"
	printf 'Exec="%s" studio\n' "$program"
} >"$prefix/share/applications/understudy.desktop"

printf 'Installed %s. Start Understudy from the menu of applications.\n' "$prefix/bin/trainer"
