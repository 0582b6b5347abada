"""Writes `relaykb/engines/classifier.onnx`: the checker's network as transformers has it, with weights as inputs.

Run it again only if the checker becomes another model:

    uv run --no-project --with torch==2.14.1,transformers==5.19.0,onnx tools/export_checker.py MODEL FILE
"""

import io
import sys

import onnx
import torch
from transformers import AutoModelForSequenceClassification

name, file = sys.argv[1:]
model = AutoModelForSequenceClassification.from_pretrained(name, dtype=torch.float32).eval()
torch.onnx.export(
    model,
    (),
    whole := io.BytesIO(),
    kwargs={"inputs_embeds": torch.randn(1, 9, model.config.hidden_size), "return_dict": False},
    input_names=["words"],
    output_names=["logits"],
    dynamic_axes={"words": {1: "length"}},
    # So that each weight keeps the name and the shape that it has in the model's file.
    do_constant_folding=False,
    dynamo=False,
)
network = onnx.load_from_string(whole.getvalue())
for weight in network.graph.initializer:
    network.graph.input.append(onnx.helper.make_tensor_value_info(weight.name, weight.data_type, weight.dims))
network.graph.ClearField("initializer")
for node in network.graph.node:
    node.ClearField("name")
    node.ClearField("doc_string")
onnx.save(network, file)
