"""Compiles the command's `click.` messages into the files that gettext reads. `make translations` runs this."""

from pathlib import Path

import polib

from apsaras_cli._messages import CATALOGUE
from notation import LANGUAGES


def compiled(lang):
    """Click asks for some messages with a count and for some without, so each is entered both ways."""
    file = polib.MOFile()
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=1; plural=0;"}
    for key, text in CATALOGUE.templates(lang).items():
        if (english := key.removeprefix("click.")) != key:
            file.append(polib.MOEntry(msgid=english, msgstr=text))
            file.append(polib.MOEntry(msgid=english, msgid_plural=english, msgstr_plural={0: text}))
    return file.to_binary()


def compiled_files():
    return {Path(CATALOGUE.folder, lang, "LC_MESSAGES", "click.mo"): compiled(lang) for lang in LANGUAGES[1:]}


if __name__ == "__main__":
    for path, content in compiled_files().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
