"""A stand-in for Pyodide's folder, which is enough to write a site, and a way to read one."""

import json
import zipfile


def fake_runtime(folder, version="314.0.0"):
    folder.mkdir()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"):
        (folder / name).write_text("{}")
    (folder / "pyodide.asm.wasm").write_bytes(b"\0asm")
    (folder / "package.json").write_text(json.dumps({"name": "pyodide", "version": version}))
    with zipfile.ZipFile(folder / "python_stdlib.zip", "w") as archive:
        archive.writestr("os.py", "")
    return folder


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def published(folder):
    (records,) = folder.glob("pages-*/records.json")
    return records.read_text()
