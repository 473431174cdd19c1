"""Writes the API reference with pdoc, from the signatures and docstrings. `make reference` runs this."""

import re
import sys
from pathlib import Path

import pdoc
from pdoc.doc import Module
from pdoc.doc_ast import walk_tree

PACKAGES = ("apsaras_core", "notation", "replay_viewer", "apsaras_cli")
# pdoc names these two classes by the module that defines them. In a signature, there are tags around each dot.
_PRIVATE_PATH = re.compile(
    r"_messages(?:<[^>]*>|\.)+(?:phrase|localized)(?=(?:<[^>]*>|\.)+(?:Phrase|LocalizedError))"
)


def public_modules() -> list[Module]:
    """The modules as pdoc shows them, with two things that it leaves out and an editor does not.

    Those are the docstring of a re-exported constant, and what a class inherits from a private one.
    """
    modules = [Module.from_name(name) for name in pdoc.extract.walk_specs(PACKAGES)]
    docstrings = {
        constant: docstring
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] in PACKAGES
        for constant, docstring in walk_tree(module).var_docstrings.items()
    }
    for constant in (each for module in modules for each in module.variables):
        constant.docstring = constant.docstring or docstrings.get(constant.name, "")
    classes = [each for module in modules for each in module.classes]
    public = {each.taken_from for each in classes}
    for each in classes:
        for base, members in each.inherited_members.items():
            if base[0].startswith(PACKAGES) and base not in public:
                each.own_members.extend(member for member in members if member not in each.own_members)
    return modules


def write(folder: Path) -> None:
    public_modules()  # pdoc keeps them, and renders these
    pdoc.render.configure(show_source=False)
    pdoc.pdoc(*PACKAGES, output_directory=folder)
    for page in folder.rglob("*.html"):
        page.write_text(_PRIVATE_PATH.sub("messages", page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    write(Path("build/reference"))
    print("Open build/reference/index.html")
