"""Running the `apsaras` command in a process of its own.

Starting Python and importing the library takes longer than most calls do. So where the system can fork, one server
process imports everything once, and each call runs in a fork of it.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import apsaras_cli
import notation

COMMAND = [sys.executable, "-m", "apsaras_cli"]

_STREAMS = ("stdin", "stdout", "stderr")
_TIMEOUT = 120

notation.loads(b"R1=pipa B1=dizi@R1e *")  # so that every fork finds the parser built


def run_command(arguments, stdin, folder, environment, *, merged=False):
    """A CompletedProcess with the output as bytes. `environment` must name PYTHONIOENCODING.

    If `merged`, standard error goes into standard output, as it does on a screen.
    """
    if "forkserver" not in multiprocessing.get_all_start_methods():
        options = {"input": stdin, "cwd": folder, "env": environment, "timeout": _TIMEOUT}
        stderr = subprocess.STDOUT if merged else subprocess.PIPE
        return subprocess.run([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=stderr, **options)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "pytest"])  # a fork imports the main script, which is pytest's
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, name) for name in _STREAMS]
        for file, content in zip(files, (stdin, b"", b""), strict=True):
            file.write_bytes(content)
        streams = [*files[:2], files[1]] if merged else files
        process = context.Process(target=_run_in_fork, args=(arguments, streams, folder, environment))
        process.start()
        process.join(_TIMEOUT)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(arguments, _TIMEOUT)
        return subprocess.CompletedProcess(arguments, process.exitcode, *map(Path.read_bytes, files[1:]))


def _run_in_fork(arguments, files, folder, environment):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, (name, file) in enumerate(zip(_STREAMS, files, strict=True)):
        os.dup2(os.open(file, os.O_RDWR | os.O_APPEND), descriptor)
        mode, buffering = {"stdin": ("r", -1), "stdout": ("w", -1), "stderr": ("w", 1)}[name]
        setattr(sys, name, os.fdopen(descriptor, mode, buffering, environment["PYTHONIOENCODING"]))
    multiprocessing.set_start_method(None, force=True)  # the command's own workers start as they usually do
    sys.argv = ["apsaras", *arguments]
    apsaras_cli.main()
