# /// script
# dependencies = ["langextract[openai]==1.7.1"]
# ///
"""LangExtract's side of `run.py`, in an environment of its own. The job comes on standard input."""

import json
import sys

import langextract as lx
from langextract.core.tokenizer import UnicodeTokenizer
from langextract.providers.openai import OpenAILanguageModel
from langextract.providers.schemas.openai import OpenAISchema

FIELDS = ("subject", "metric", "conditions")
job, tokens = json.load(sys.stdin), []


class Counted(OpenAILanguageModel):
    def _response_to_scored_output(self, response):
        tokens.append(response.usage.completion_tokens)
        return super()._response_to_scored_output(response)


def figures(document):
    """The quote is the whole passage, since LangExtract grounds the figure alone."""
    for extraction in document.extractions or []:
        about = {field: str((extraction.attributes or {}).get(field) or "") for field in FIELDS}
        yield about | {"figure": extraction.extraction_text, "quote": document.text}


examples = [
    lx.data.ExampleData(
        example["text"],
        [lx.data.Extraction("figure", c["figure"], attributes={f: c[f] for f in FIELDS}) for c in example["claims"]],
    )
    for example in job["examples"]
]
model = Counted(
    job["served_name"],
    job["api_key"] or "none",
    job["base_url"],
    openai_schema=OpenAISchema.from_examples(examples),
    temperature=0,
    max_workers=job["concurrency"],
    max_output_tokens=job["longest"],
)
model._client = model._client.with_options(timeout=3600)
documents = lx.extract(
    [lx.data.Document(text, document_id=str(number)) for number, text in enumerate(job["texts"])],
    prompt_description=job["task"],
    examples=examples,
    model=model,
    use_schema_constraints=False,  # the model has its schema already
    max_workers=job["concurrency"],
    tokenizer=UnicodeTokenizer(),
    resolver_params={"suppress_parse_errors": True},
    show_progress=False,
)
found = [list(figures(document)) for document in sorted(documents, key=lambda document: int(document.document_id))]
json.dump({"output_tokens": sum(tokens), "found": found}, sys.stdout)
