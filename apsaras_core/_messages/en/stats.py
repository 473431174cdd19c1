"""Messages about statistics over many rounds."""

WORDS = {
    "stats.starter": "the starter",
    "stats.hider": "whoever hides more cards",
    "stats.holder": "the holder of {card}",
    "stats.ahead": "{who:title} takes more than half, by more than chance explains.",
    "stats.behind": "{who:title} takes less than half, by more than chance explains.",
    "stats.even": "No advantage shows; one of under {margin} in 100 could hide in so many rounds.",
    "stats.too-few": "The sample is too small to say anything about the balance: it has {rounds} whole "
    "{rounds:round|rounds}, and that takes {fewest} at the very least.",
    "stats.mixed": "These rounds were played under {count} different sets of rules, and are counted together.",
}
