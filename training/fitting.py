"""The training loop that both networks share, and saving one for onnxruntime."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from puntobanco.camera.geometry import Picture

_REPORTS = 20


def fit(network: nn.Module, losses: Callable[[], dict[str, Tensor]], steps: int) -> None:
    """`losses` runs the network on a new batch, and names each part of the loss."""
    named = dict(network.named_parameters())
    matrices = [named.pop(name) for name in list(named) if name.endswith("matrix")]
    optimisers = [
        torch.optim.Muon(matrices, lr=0.012, weight_decay=0.03, momentum=0.92, ns_steps=4),
        torch.optim.AdamW(named.values(), lr=0.004, weight_decay=0, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda n: min((n + 1) / 50, 1 - n / steps))
        for each in optimisers
    ]
    began, recent = time.monotonic(), []
    network.train()
    for step in range(1, steps + 1):
        parts = losses()
        network.zero_grad()
        sum(parts.values()).backward()
        for each in (*optimisers, *schedules):
            each.step()
        recent.append([part.item() for part in parts.values()])
        if step % max(steps // _REPORTS, 1) == 0:
            means = (f"{n} {mean:.3f}" for n, mean in zip(parts, np.mean(recent, 0), strict=True))
            where = f"{type(network).__name__} {step}/{steps}, {time.monotonic() - began:.0f} s:"
            print(where, *means, flush=True)
            recent.clear()
    network.eval()


def run(network: nn.Module, pictures: list[Picture]) -> Tensor:
    """Half precision doubles the speed on processors that have it."""
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        return network(torch.from_numpy(np.stack(pictures))).float()


def save(network: nn.Module, path: Path, shape: tuple[int, int], free_axes: dict[int, str]) -> None:
    example = torch.zeros((1, *shape, 3), dtype=torch.uint8)
    torch.onnx.export(
        network,
        (example,),
        path,
        input_names=["pictures"],
        dynamic_axes={"pictures": free_axes},
        opset_version=17,
        dynamo=False,
    )
    onnx.checker.check_model(path)
