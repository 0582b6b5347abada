import ast
import re
from pathlib import Path

import pytest

import relaykb
from relaykb.text.messages import CHINESE, in_chinese, pattern_of

PACKAGE = Path(relaykb.__file__).parent
NEVER_ON_THE_DESK = ("cli/", "demo/", "evaluation/", "mcp_server", "ledger/verify", "operations/adopt", "web/server")
CARRIER = re.compile(
    r"(?!Assertion|Runtime|Type)\w*Error|EngineBusy|Stale|Missing|Damaged|CutShort|UnclearDate|Failure|Problem|ask|task"
)


def forms(node):
    """The texts that an expression may have, with {} for each value."""
    if isinstance(node, ast.IfExp):
        return forms(node.body) + forms(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def messages():
    """All that the package raises, reports as a problem, or names as a task in progress."""
    for file in sorted(PACKAGE.rglob("*.py")):
        if not file.relative_to(PACKAGE).as_posix().startswith(NEVER_ON_THE_DESK):
            for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(call, ast.Call) and CARRIER.fullmatch(ast.unparse(call.func).rpartition(".")[2]):
                    given = [*call.args[:1], *(keyword.value for keyword in call.keywords)]
                    yield from (text for one in given for text in forms(one) if re.search("[a-z]{2}", text))


def is_translated(message):
    """Where a value is itself words, the Chinese has an entry for each way to fill it."""
    return any(map(pattern_of(message).fullmatch, CHINESE)) or not re.search("[a-z]", in_chinese(message))


def test_every_message_that_can_reach_the_desk_has_its_chinese():
    assert [message for message in dict.fromkeys(messages()) if not is_translated(message)] == []


def test_the_chinese_takes_only_values_that_the_english_has_and_keeps_a_leading_one_first():
    for english, chinese in CHINESE.items():
        chinese.format(*range(pattern_of(english).groups))
        # What leads a message may be the whole of another.
        assert chinese.startswith("{0}") or not english.startswith("{}"), english


@pytest.mark.parametrize(
    ("message", "chinese"),
    [
        ("There is no decision 3.", "没有决定 3。"),
        ("inbox/jay/a.md: unreadable (Permission denied)", "inbox/jay/a.md：无法读取（没有权限）"),
        ("the answer was empty; the answer was cut off", "回答为空；回答被截断"),
        ("There is no decision 3. A rejection needs a reason.", "没有决定 3. 驳回需要填写理由。"),
        ("'x' is not a date; write it as YYYY-MM-DD.", "'x' 不是日期，请写成 YYYY-MM-DD。"),
        ("a.example answered 404 Not Found.", "a.example 返回了 404 Not Found。"),
        ("Release notes is not a feed.", "Release notes 不是订阅源。"),
        ("timezone: invalid timezone: Mars", "timezone：无效的时区：Mars"),
        pytest.param("a: " * 2000, "a: " * 2000, id="endless"),
        ("{0} is empty.", "{0} 是空的。"),
        ("Words of a server's own: oops; sorry.", "Words of a server's own: oops; sorry."),
    ],
)
def test_messages_are_translated_inside_one_another_and_other_words_are_left_alone(message, chinese):
    assert in_chinese(message) == chinese
