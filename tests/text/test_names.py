import pytest

from relaykb.text.names import find_names, name_key
from relaykb.text.quantities import find_quantities


@pytest.mark.parametrize(
    "aliases",
    [
        ["DeepSeek V4", "DeepSeek-V4", "deepseek-ai/DeepSeek-V4", "DeepSeek v4 模型", "ＤｅｅｐＳｅｅｋ V4"],
        ["Loam", "Loam v0.4.3", "the Loam engine", "loam-project/loam"],
        ["Zoë", "Zoe\u0308"],
        ["Loam", "Loam: An Index That Lives on Disk"],
    ],
)
def test_aliases_share_a_key(aliases):
    assert len(set(map(name_key, aliases))) == 1


def test_variants_and_namesakes_stay_apart():
    names = ["Orin V4", "Orin V4 Pro", "Orin-V4-Flash", "Orin 3.1 8B", "Orin 3 18B", "Orin 31", "ana/tools", "bo/tools"]
    assert len(set(map(name_key, names))) == len(names)


@pytest.mark.parametrize(
    ("text", "subjects", "settings"),
    [
        ("On GPQA, Orin 3.1 8B gets 61% on an H100.", ["Orin 3.1 8B"], ["GPQA", "H100"]),
        ("芯片公司远帆科技今日发布 Osprey-2。", ["远帆科技", "Osprey-2"], []),
        ("Éclair joins Zoe\u0308 Labs", ["Éclair", "Zoe\u0308 Labs"], []),
        ("年底前完成迁移，销量预计回升，平台支持生成 3D 和输出 4K。", [], []),
        ("星辰向量宣布融资，王向前表示支持。", ["星辰向量", "王向前"], []),
        ("远帆推出天枢 910C。", ["远帆", "天枢 910C"], []),
        ("研究人员提出 Loam。", ["Loam"], []),
        ("kiln-io/sprocket joins Loam/Basalt", ["kiln-io/sprocket", "Loam", "Basalt"], []),
    ],
)
def test_finds_names_and_tells_settings_from_subjects(text, subjects, settings):
    names = find_names(text, find_quantities(text))
    assert [name.text for name in names if not name.is_setting] == subjects
    assert [name.text for name in names if name.is_setting] == settings


def test_an_aspect_after_a_version_is_no_other_entity():
    assert name_key("Orin-5 API") == name_key("Orin-5")
