"""Comparing page data, whatever other languages there are."""


def english_and_chinese(localized):
    return localized["en"], localized["zh"]
