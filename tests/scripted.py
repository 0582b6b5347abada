"""A model that says what a test tells it to, behind the real client.

    model.script(
        Reading={"claims": [says("Aster-2 costs $5.", "Aster-2", cite="five dollars")]},
        Relating={"relations": [relation("costs $5", "revises", "costs $9")]},
        Triage={"an advert": {"worth": "off_topic"}, "a later turn": {"same": "its first telling"}},
        Check=lambda request: {"unsupported": [{"sentence": 1, "why": "it is a plan"}]},
    )
    relay.shift(2, model.engine())

A script is kept under the title of the answer's schema. It is an answer, or a function of the `Request`, and what it
leaves out gets a default. Wherever an answer takes a number, a script may give some words of that passage or line.
An entry whose words a request does not show is left out, so one script serves many requests. Words that no request
has shown fail the test.
"""

import json
import re
from dataclasses import dataclass
from functools import cached_property

from relaykb.engines import rules
from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.schemas.settings import EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.text.quantities import find_quantities
from tests.support import completion

REFUSAL = 400, {"error": {"message": "scripted refusal"}}
"""As an answer, it makes that one request fail."""
_PASSAGE = re.compile(r"\[(\d+)\] (.*?)(?=\s*\[\d+\] |\Z)", re.DOTALL)
_LINE = re.compile(r"^(?:[A-Za-z]+ )?(S?\d+)[.,] (.*)", re.MULTILINE)
_LINK = re.compile(r" ?<link (\d+): (.*?)>")
_NUMBERS = {
    **dict.fromkeys(["cite", "also", "code", "stories", "groups"], "passages"),
    **dict.fromkeys(["starts", "sentence", "replaces", "to"], "lines"),
    **dict.fromkeys(["claim", "keep", "claims"], "new"),
    "link": "links",
}


def says(text, about=None, *, cite=None, stance="stated", figures=None, **fields):
    """A claim. Unless told otherwise, it cites the passage with its own words, and lists each figure in them."""
    about = about or rules.about(text)
    cite = cite or text.rstrip(".。")
    listed = [figure(one.written, about) for one in find_quantities(text)] if figures is None else figures
    cites = cite if isinstance(cite, list) else [cite]
    return {"cite": cites, "stance": stance, "text": text, "about": about, "figures": listed, **fields}


def figure(value, of, metric="figure", **fields):
    return {"value": value, "of": of, "metric": metric, **fields}


def relation(claim, said, to, why=""):
    return {"claim": claim, "to": to, "why": why, "relation": said}


@dataclass
class Request:
    body: dict

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]

    @property
    def title(self):
        return self.schema["title"]

    @property
    def messages(self):
        return [message["content"] for message in self.body["messages"]]

    @property
    def task(self):
        return self.messages[-1]

    @property
    def story(self):
        """The numbered passages, which come before the task or in it."""
        return self.messages[-3] if self.title in ("Reading", "Check", "Mending") else self.task

    @cached_property
    def passages(self):
        found = _PASSAGE.findall(self.story)
        return {int(number): text if text.startswith("```") else text.split("\n")[0] for number, text in found}

    @cached_property
    def links(self):
        return {int(number): address for number, address in _LINK.findall(self.story)}

    @cached_property
    def lines(self):
        """The numbered lines of the task: blocks, items, stories, claims or sentences."""
        return {int(label) if label.isdigit() else label: line for label, line in _LINE.findall(self.task)}

    @cached_property
    def new(self):
        """The last run of them."""
        run = re.findall(r"(?:^\d+\. .*\n?)+", self.task, re.MULTILINE)[-1]
        return {int(label): line for label, line in _LINE.findall(run)}

    @property
    def known(self):
        return {label: line for label, line in self.lines.items() if label not in self.new}


class _NotShown(Exception):
    pass


class ScriptedModel:
    """Unless scripted, it finds each note one piece and each item new and notable, copies each sentence as a claim,
    supports all, relates none, keeps all, and writes no headline and no lead."""

    def __init__(self, server, cache):
        self.url, self.requests = server.url, []
        self._cache, self._scripts = cache, {}
        self._sought, self._found, self._errors = set(), set(), []
        server.reply = self._reply

    def script(self, **answers):
        self._scripts |= answers
        return self

    def reads(self, *claims, **fields):
        """These claims, where a request shows their passages."""
        return self.script(Reading={"claims": list(claims), **fields})

    def relates(self, *relations, **fields):
        """Each is the new claim's words, the relation, and the other claim's words."""
        return self.script(Relating={"relations": [relation(*one) for one in relations], **fields})

    def engine(self, profile="large"):
        """That of a new command, on the same answer cache."""
        settings = EngineSettings(base_url=self.url, model="scripted", concurrency=2, profile=profile)
        return ModelEngine(ExternalServer(settings, None), AnswerCache(self._cache), Progress())

    def asked(self, title):
        return [request for request in self.requests if request.title == title]

    @property
    def titles(self):
        return [request.title for request in self.requests]

    def finish(self):
        if self._errors:
            raise self._errors[0]
        unseen = sorted(self._sought - self._found)
        assert not unseen, f"the script cites words that no request showed: {unseen}"

    def _reply(self, body):
        self.requests.append(request := Request(body))
        try:
            script = self._scripts.get(request.title, {})
            answer = script(request) if callable(script) else script
            if isinstance(answer, tuple):
                return answer
            whole = _filled(self._answer(request, answer or {}), request.schema, request.schema.get("$defs", {}))
            return completion(json.dumps(whole))
        except Exception as error:
            # This is the server's thread, where it would pass for an engine that is down.
            self._errors.append(error)
            return REFUSAL

    def _answer(self, request, answer):
        fields = request.schema["properties"]
        if request.title == "Triage":
            return {str(number): self._sorted(request, number, answer) for number in request.new}
        if request.title == "Relating" and "relation" in fields:
            return {"relation": self._of_the_pair(request, answer.get("relations", []))} | answer
        defaults = {}
        if request.title == "Reading" and "claims" not in answer:
            defaults["claims"] = list(_copied(request))[: fields["claims"]["maxItems"]]
        if request.title == "Relating" and "keep" in fields:
            defaults = {"keep": list(request.new)[: fields["keep"]["maxItems"]], "worth": "notable"}
        if request.title == "Outline" and answer.get("starts"):
            defaults["form"] = "digest"
        if request.title not in (
            "Outline",
            "Reading",
            "Check",
            "Mending",
            "Relating",
            "Lead",
            "Present",
            "Columns",
            "Events",
        ):
            return answer
        return defaults | {key: self._entries(request, key, value) for key, value in answer.items()}

    def _sorted(self, request, number, script):
        line = request.new[number]
        answer = {"about": rules.about(line)[:80], "same": "new", "worth": "notable"}
        for words, told in script.items():
            if self._find(words, {number: line}):
                answer |= told
        if answer["same"] != "new":
            others = {label: other for label, other in request.lines.items() if label != number}
            answer["same"] = str(self._find(answer["same"], others) or "new")
        return answer

    def _of_the_pair(self, request, relations):
        known, new = ({1: line} for line in request.task.splitlines()[-2:])
        found = (one for one in relations if self._find(one["claim"], new) and self._find(one["to"], known))
        return next((one["relation"] for one in found), "unrelated")

    def _entries(self, request, key, value):
        if not isinstance(value, list):
            return value
        kept = []
        for entry in value:
            try:
                kept.append(self._numbered(request, key, entry))
            except _NotShown:
                continue
        return kept

    def _numbered(self, request, key, value, but=None):
        if isinstance(value, list):
            return [self._numbered(request, key, one) for one in value]
        if isinstance(value, dict):
            done = {}
            for name, one in value.items():
                done[name] = self._numbered(request, name, one, but=done.get("claim"))
            return done
        if key not in _NUMBERS or not isinstance(value, str):
            return value
        among = {number: text for number, text in getattr(request, _NUMBERS[key]).items() if number != but}
        if number := self._find(value, among):
            return number
        raise _NotShown

    def _find(self, words, among):
        self._sought.add(words)
        label = next((label for label, text in among.items() if words in text), None)
        self._found.update([words] if label else [])
        return label


def _copied(request):
    """Each sentence, or the heading of an item that has none."""
    heading = None
    for number, passage in request.passages.items():
        text = _LINK.sub("", passage).strip()
        if re.search(rf"^#+ \[{number}\]", request.story, re.MULTILINE):
            heading = text
            if len(request.passages) > 1:
                continue
        if text and not text.startswith("```") and " | " not in text:
            claim = says(text, rules.subject(text, [heading] if heading else []), cite=number)
            yield claim | {"figures": claim["figures"][:4]}


def _filled(answer, schema, definitions):
    """A field that must be there and is not gets the first of its choices, or is empty."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "properties" in schema:
        given = dict.fromkeys(schema.get("required", [])) | (answer or {})
        return {key: _filled(one, schema["properties"].get(key, {}), definitions) for key, one in given.items()}
    if schema.get("type") == "array":
        return [_filled(one, schema.get("items", {}), definitions) for one in answer or []]
    if answer is not None:
        return answer
    blank = {"string": "", "boolean": False, "integer": 0}.get(schema.get("type"))
    return schema.get("enum", [schema.get("const", blank)])[0]
