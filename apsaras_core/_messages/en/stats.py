"""Messages about statistics over many rounds."""

WORDS = {
    "stats.starter": "the starter",
    "stats.hider": "whoever hides more cards",
    "stats.holder": "the holder of {card}",
    "stats.ahead": "{who:title} scores more than half, and chance is unlikely to be the cause.",
    "stats.behind": "{who:title} scores less than half, and chance is unlikely to be the cause.",
    "stats.even": "No advantage shows, but this many rounds could miss one of under {margin} percentage points.",
    "stats.too-few": "The sample is too small to say anything about the balance: it has {rounds} whole "
    "{rounds:round|rounds}, and at least {fewest} are needed.",
    "stats.mixed": "These rounds were played under {count} different sets of rules, and are counted together.",
}
