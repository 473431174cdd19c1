"""The Chinese catalogue, model-written. It keeps to the author's terms: 起舞, 奏乐, 舞步, 推动, 莲花.

An entry needs no spaces around its facts: one is put wherever Chinese meets a Latin letter or a digit.
"""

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
