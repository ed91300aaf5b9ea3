"""Replaces PyInstaller's hook, to leave out Qt's unused plugins before their libraries are traced.

Among those are GTK, Qt Quick and the virtual keyboard, which is under the GPL alone.
"""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_USED = re.compile(
    r"""
    platforms/(lib)?q(xcb|wayland(-generic)?|windows|cocoa|offscreen)
    | platformthemes/libqxdgdesktopportal  # the desktop's dark mode and file dialogs
    | platforminputcontexts/lib(compose|ibus)platforminputcontextplugin  # accented letters
    | wayland-shell-integration/libxdg-shell
    | wayland-decoration-client/.*
    | iconengines/(lib)?qsvgicon
    | imageformats/(lib)?qsvg  # PNG is built in, and Pillow writes the GIFs
    """,
    re.VERBOSE,
)

hiddenimports, _found, datas = add_qt6_dependencies(__file__)
binaries = [
    (source, folder)
    for source, folder in _found
    if "plugins" not in Path(folder).parts
    or _USED.fullmatch(f"{Path(folder).name}/{Path(source).stem}")
]
