"""What statistics over many rounds say."""

WORDS = {
    "stats.starter": "先手",
    "stats.hider": "暗牌较多的一方",
    "stats.holder": "持有{card}的一方",
    "stats.ahead": "{who}的得分率高于一半，不像是偶然。",
    "stats.behind": "{who}的得分率低于一半，不像是偶然。",
    "stats.even": "看不出谁占优；不过按这个局数，{margin}个百分点以内的优势是看不出来的。",
    "stats.too-few": "样本太小，无法判断平衡性：完整的对局只有{rounds}局，而至少需要{fewest}局。",
    "stats.mixed": "这些对局用了{count}套不同的规则，这里合在一起统计。",
}
