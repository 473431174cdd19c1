"""The palette, based on the pigments of the Dunhuang murals, and the small drawings that cards are made of."""

from __future__ import annotations

from apsaras_core import Color, Effect, Step

INK = "#35261c"
PLASTER = "#f7ecd4"
GOLD = "#f2c85b"
OCHRE = "#d39a3c"
MALACHITE = "#5d9c82"
UMBER = "#7a5236"

SIDE = {Color.RED: "#a8382a", Color.BLUE: "#245389"}
SIDE_DARK = {Color.RED: "#52231c", Color.BLUE: "#182f4d"}
STEP = {
    Step.SPIN: "#ecc557",
    Step.DIAGONAL: "#8fb8e0",
    Step.LEAP: "#8fc7a4",
    Step.STRAIGHT: "#ec957f",
    Step.REST: "#c9a583",
}

# A lotus of three petals on a leaf, 16 wide, centred on the origin.
LOTUS = "M0-8Q5-2 0 5Q-5-2 0-8ZM-8-4Q-2-3-1 5Q-8 4-8-4ZM8-4Q2-3 1 5Q8 4 8-4ZM-5 6H5Q0 9-5 6Z"

# The effects' signs are paths rather than text, because ~ and - look alike in a small font.
SIGNS = {
    Effect.RAISE: "M-5.5 0H5.5M0-5.5V5.5",
    Effect.LOWER: "M-5.5 0H5.5",
    Effect.SWAP: "M-6.5 2C-4-6-1-3 0 0S4 6 6.5-2",
    Effect.MATCH: "M-5-2.8H5M-5 2.8H5",
}

# The dancer's scarf, across the middle of a card.
SCARF = "M7 66C20 80 34 70 42 54S62 24 76 32S88 46 93 38"

# Each instrument fits 40 by 44 around the origin: a wooden part, a green part, and fine lines over both.
INSTRUMENTS = {
    "pipa": (
        "M-2-17C-2-4-11 1-11 11C-11 18-6 21 0 21S11 18 11 11C11 1 2-4 2-17Z",
        "M-3-21H3V-16H-3ZM-10 7H10V12H-10Z",
        "M-1-16V16M1-16V16M-4 16H4M-7-20H-3M3-18H7",
    ),
    "konghou": (
        "M-13 15C-17-4-11-20 6-21C11-21 12-16 7-15C-5-13-8-1-7 15Z",
        "M-15 14H17V19H-15Z",
        "M-3-8V14M2-12L3 14M6-15L9 14M9-17L15 14",
    ),
    "ruan": (
        "M-2-17H2V-4A12.5 12.5 0 1 1-2-4Z",
        "M-3-22H3V-16H-3ZM-9 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0M5 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
        "M0-16V15M-4 15H4M-7-20H-3M3-19H7",
    ),
    "dizi": (
        "M-19 13L14-20L19-15L-14 18Z",
        "M12-2L9 13H16Z",
        "M12-8V-2M-10 9h.4M-6 5h.4M-2 1h.4M2-3h.4M9-10h.4M-16 10L-11 15M11-17L16-12",
    ),
    "sheng": (
        "M-10 9V-8H-6V-15H-2V-21H2V-15H6V-8H10V9Z",
        "M-12 8H12V11H19V15H11C8 23-12 23-12 12Z",
        "M-6-8V8M-2-15V8M2-15V8M6-8V8M-10 0H10",
    ),
    "paixiao": (
        "M-15-18H15V0H10V4H5V8H0V12H-5V16H-10V20H-15Z",
        "M-17-12H17V-6H-17Z",
        "M-10-6V16M-5-6V12M0-6V8M5-6V4M10-6V0M-10-18V-12M-5-18V-12M0-18V-12M5-18V-12M10-18V-12",
    ),
    "yaogu": (
        "M-15-11Q0 3 15-11V11Q0-3-15 11Z",
        "M-19 0a4 14 0 1 0 8 0a4 14 0 1 0-8 0M11 0a4 14 0 1 0 8 0a4 14 0 1 0-8 0",
        "M-13-12H13M-13 12H13M-2-4V4M2-4V4",
    ),
    "paiban": (
        "M-5-14L-19 14L-12 18L-2-13ZM5-14L19 14L12 18L2-13Z",
        "M-2-14H2L5 20H-5Z",
        "M-6-11H6M0-14C-8-24 8-24 0-14",
    ),
    "tongbo": (
        "M-19-5a13 13 0 1 0 26 0a13 13 0 1 0-26 0M-6 7a13 13 0 1 0 26 0a13 13 0 1 0-26 0",
        "M-14-8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 9a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
        "M-10-8Q-14-18-6-21M9 9Q10 18 18 20",
    ),
}
# For the cards of other decks: a bell.
OTHER_INSTRUMENT = ("M-9-11H9L15 17Q0 8-15 17Z", "M-3-20H3V-11H-3Z", "M-10-4H10M-11 3H11M0-11V12")

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}
