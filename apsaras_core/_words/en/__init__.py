"""The English catalogue."""

from . import game, making, pages, reading, refusals, search, stats

CATALOGUE = {
    **game.WORDS,
    **refusals.WORDS,
    **reading.WORDS,
    **search.WORDS,
    **pages.WORDS,
    **making.WORDS,
    **stats.WORDS,
}
