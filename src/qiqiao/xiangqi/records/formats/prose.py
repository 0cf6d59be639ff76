"""The lines above the moves in a text record: labelled ones become tags."""

import re

from qiqiao.xiangqi.records.tags import parse_result

_LABELS = {
    label: name
    for name, labels in {
        "Title": "title 标题 標題 对局名称 對局名稱 棋局标题",
        "Event": "event 赛事 賽事 比赛名称 比賽名稱 赛事名称",
        "Round": "round 轮次 輪次",
        "Date": "date 日期 比赛日期 比賽日期",
        "Site": "site 地点 地點 比赛地点 比賽地點",
        "Red": "red 红方 紅方 红方名称",
        "Black": "black 黑方 黑方名称",
        "Result": "result 结果 結果 比赛结果 比賽結果 棋局结果",
        "": "耗时 耗時 裁判员 裁判員",  # These only end the value before them.
    }.items()
    for label in labels.split()
}
_ANY_LABEL = "|".join("[ \u3000]{0,8}".join(label) for label in _LABELS)
_LABEL = re.compile(rf"(?<!\S)({_ANY_LABEL})[ \t]{{0,8}}[:：]", re.IGNORECASE)


def labelled_tags(line: str) -> dict[str, str] | None:
    """The tags in a line such as `红方：胡荣华  日期：1960`, or None if it starts with no label."""
    before, *parts = _LABEL.split(line)
    if before.strip() or not parts:
        return None
    names = (_LABELS.get("".join(label.split()).lower(), "") for label in parts[::2])
    tags = {name: value.strip() for name, value in zip(names, parts[1::2], strict=True)}
    if result := parse_result(tags.get("Result", "")):
        tags["Result"] = result
    return {name: value for name, value in tags.items() if name and value}
