"""The installed package's name and version."""

DISTRIBUTION = "flying-apsaras"


def version() -> str:
    from importlib import metadata  # slow to load

    return metadata.version(DISTRIBUTION)
