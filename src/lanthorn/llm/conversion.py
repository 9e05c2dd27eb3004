"""Turning a SmolLM2 checkpoint into GGUF, a few rows at a time. It imports numpy and gguf, so import it late."""

import json
import math
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Format
from numpy.typing import NDArray

from lanthorn.downloads import Progress

_ROWS_AT_ONCE = 512
_STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True, slots=True)
class _Tensor:
    """Where one tensor lies in a safetensors file."""

    file: Path
    name: str
    dtype: str
    shape: tuple[int, ...]
    offset: int

    def read_rows(self, start: int, stop: int) -> NDArray[np.float32]:
        stored, width = np.dtype(_STORED_AS[self.dtype]), math.prod(self.shape[1:])
        offset = self.offset + start * width * stored.itemsize
        values = np.fromfile(self.file, stored, (stop - start) * width, offset=offset)
        if self.dtype == "BF16":  # numpy has no such type, but it is the top half of a float32
            values = (values.astype(np.uint32) << 16).view(np.float32)
        return values.astype(np.float32, copy=False).reshape(stop - start, *self.shape[1:])


def convert(checkpoint: Path, target: Path, quantization: str, progress: Progress) -> None:
    """Write the checkpoint folder's model to `target`, with its matrices in a format such as `Q4_0`."""
    config = _read_json(checkpoint / "config.json")
    if config["model_type"] != "llama" or config.get("rope_scaling"):
        raise ValueError("it is not a model of the SmolLM2 family")
    tensors = _list_tensors(checkpoint / "model.safetensors")
    formats = [_format_for(tensor, Format[quantization]) for tensor in tensors]
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with closing(gguf.GGUFWriter(target, "llama")) as writer:
        _describe_network(writer, config)
        _describe_tokenizer(writer, checkpoint, config)
        for tensor, form in zip(tensors, formats, strict=True):
            size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, form))
            name = f"{names[tensor.name.removesuffix('.weight')]}.weight"
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, form)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (tensor, form) in enumerate(zip(tensors, formats, strict=True), start=1):
            writer.write_tensor_data(_in_rotary_order(_quantize(tensor, form), tensor.name, config))
            progress("Converting the model", done, len(tensors))


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _list_tensors(file: Path) -> list[_Tensor]:
    with file.open("rb") as stream:
        length = int.from_bytes(stream.read(8), "little")
        if length > file.stat().st_size:
            raise ValueError("its weights are not in the safetensors format")
        header = json.loads(stream.read(length))
    header.pop("__metadata__", None)
    return [
        _Tensor(file, name, entry["dtype"], tuple(entry["shape"]), 8 + length + entry["data_offsets"][0])
        for name, entry in header.items()
    ]


def _format_for(tensor: _Tensor, usual: Format) -> Format:
    if len(tensor.shape) == 1:
        return Format.F32
    # The embedding also scores every output token, so it suffers most from rounding.
    return Format.Q8_0 if "embed_tokens" in tensor.name else usual


def _quantize(tensor: _Tensor, form: Format) -> NDArray[Any]:
    rows = tensor.shape[0]
    slices = (tensor.read_rows(start, min(start + _ROWS_AT_ONCE, rows)) for start in range(0, rows, _ROWS_AT_ONCE))
    return np.concatenate([gguf.quantize(values, form) for values in slices])


def _in_rotary_order(rows: NDArray[Any], name: str, config: dict[str, Any]) -> NDArray[Any]:
    """Interleave the halves of each query and key head: llama.cpp rotates neighbouring rows, not distant ones."""
    if not name.endswith(("q_proj.weight", "k_proj.weight")):
        return rows
    half = config["hidden_size"] // config["num_attention_heads"] // 2
    order = np.arange(len(rows)).reshape(-1, 2, half).transpose(0, 2, 1).ravel()
    return rows[order]


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    tokenizer = _read_json(checkpoint / "tokenizer.json")
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    if len(tokens) != config["vocab_size"]:
        raise ValueError("its tokenizer is not that of the SmolLM2 family")
    control = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read_json(checkpoint / "tokenizer_config.json")["chat_template"])
