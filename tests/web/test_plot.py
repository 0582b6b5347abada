import pytest

from relaykb.web.plot import plots
from tests.support import claim


def prices(*sentences):
    """The last figure of each, on a day of its own."""
    found = (claim(sentence, f"{on}.md", on).by_figure()[-1] for on, sentence in enumerate(sentences, 1))
    return [figure.model_copy(update={"metric": "price", "conditions": None}) for figure in found]


def test_each_rate_has_a_chart_of_its_own_however_it_is_spelled():
    monthly = ["Tarn costs $20 a month.", "Tarn 每月收费 25 美元。", "Tarn costs $1 an hour or $30/mo."]
    hourly = ["Tarn costs $2 per hour.", "Tarn 的价格是 3 美元/小时。"]
    tokens = [
        "Tarn costs $5 per million tokens.",
        "Tarn costs $4/million tokens.",
        "Tarn 每百万 token 收费 6 美元。",
    ]
    once = ["Tarn costs $900 at a shop.", "Tarn for x86/arm only costs $800."]
    found = plots(prices(*monthly, *hourly, *tokens, *once))
    assert {plot.unit_in("en"): [point.claim.value for point in plot.points] for plot in found} == {
        "$ / month": [20, 25, 30],
        "$ / hour": [2, 3],
        "$ / 1M token": [5, 4, 6],
        "$": [900, 800],
    }


def test_a_rate_may_stand_in_the_conditions_alone():
    first, second = prices("Tarn costs $20.", "Tarn costs $2.")
    assert plots([first.model_copy(update={"conditions": "monthly"}), second]) == []


@pytest.mark.parametrize(
    ("unit", "english", "chinese"), [("美元/月", "$ / month", "美元 / 月"), ("毫秒", "ms", "毫秒"), ("台", "", "台")]
)
def test_a_charts_unit_is_in_the_visitors_language(unit, english, chinese):
    [plot] = plots(prices(f"Tarn 达到 40 {unit}。", f"Tarn 达到 50 {unit}。"))
    assert (plot.unit_in("en"), plot.unit_in("zh")) == (english, chinese)
