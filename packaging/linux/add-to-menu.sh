#!/bin/sh
# Adds Hanoi GUI, in this folder, to your applications menu and lets it open .hanoi files.
# Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$data"
cp -R --no-preserve=mode "$here/share/." "$data"

# A desktop entry wants its quoting escaped once more, and its percent signs doubled.
program=$(printf '%s' "$here/hanoi-gui" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/share/applications/hanoi-gui.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} > "$data/applications/hanoi-gui.desktop"

if command -v update-mime-database > /dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database > /dev/null; then update-desktop-database "$data/applications"; fi
echo "Hanoi GUI is in your applications menu."
