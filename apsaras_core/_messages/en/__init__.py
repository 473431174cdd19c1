"""The English catalogue."""

from . import editors, game, pages, reading, refusals, search, stats

CATALOGUE = {
    **game.WORDS,
    **refusals.WORDS,
    **reading.WORDS,
    **search.WORDS,
    **pages.WORDS,
    **editors.WORDS,
    **stats.WORDS,
}
