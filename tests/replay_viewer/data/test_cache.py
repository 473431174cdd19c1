from replay_viewer._data.cache import BoundedCache


def test_the_value_that_was_stored_longest_ago_is_dropped():
    cache = BoundedCache(2)
    for number, key in enumerate("abac"):
        cache.put(key, number)
    assert [cache.get(key) for key in "abc"] == [2, None, 3]
