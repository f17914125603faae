"""The two networks. Each takes RGB bytes, as (pictures, rows, columns, 3)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from puntobanco.camera.geometry import CROP_HEIGHT, CROP_WIDTH
from puntobanco.camera.naming import OUTPUTS


class Layer(nn.Module):
    """A convolution whose weights are kept as a matrix, which the Muon optimiser needs."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1, side: int = 3) -> None:
        super().__init__()
        self.matrix = nn.Parameter(nn.init.orthogonal_(torch.empty(outputs, side * side * inputs)))
        self.norm = nn.BatchNorm2d(outputs)
        self.shape, self.stride, self.padding = (outputs, side, side, inputs), stride, side // 2

    def forward(self, x: Tensor) -> Tensor:
        weights = self.matrix.view(self.shape).permute(0, 3, 1, 2)
        return self.norm(functional.conv2d(x, weights, None, self.stride, self.padding)).relu_()


class Finder(nn.Module):
    """Its answer is described at `puntobanco.camera.finding.peaks`."""

    def __init__(self) -> None:
        super().__init__()
        self.to_8 = nn.Sequential(
            Layer(3, 16, 2), Layer(16, 32, 2), Layer(32, 64, 2), Layer(64, 64)
        )
        self.to_16 = nn.Sequential(Layer(64, 96, 2), Layer(96, 96))
        self.to_32 = nn.Sequential(Layer(96, 96, 2), Layer(96, 96), Layer(96, 96))
        self.back_to_16 = Layer(96, 64)
        self.back_to_8 = Layer(64, 64)
        self.head = nn.Conv2d(64, 10, 1)
        with torch.no_grad():
            self.head.weight.mul_(0.1)
            self.head.bias.zero_()[0] = -5

    def forward(self, pictures: Tensor) -> Tensor:
        # The root keeps the detail of a dim picture.
        at_8 = self.to_8(pictures.permute(0, 3, 1, 2).float().sqrt() / 4 - 2.5)
        at_16 = self.to_16(at_8)
        at_16 = self.back_to_16(at_16 + functional.interpolate(self.to_32(at_16), scale_factor=2))
        return self.head(self.back_to_8(at_8 + functional.interpolate(at_16, scale_factor=2)))


class Namer(nn.Module):
    """Its answer is described at `puntobanco.camera.naming.OUTPUTS`."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(Layer(3, 32, 2), Layer(32, 48, 2), Layer(48, 48)),
            *(Layer(48, 96, 2), Layer(96, 96), Layer(96, 128, 2)),
        )
        self.whole = Layer(128 * (CROP_HEIGHT // 16) * (CROP_WIDTH // 16), 192, side=1)
        self.head = nn.Linear(192, OUTPUTS)

    def forward(self, crops: Tensor) -> Tensor:
        x = crops.float()
        x = x - x.mean((1, 2, 3), keepdim=True)
        x = x / (x.square().mean((1, 2, 3), keepdim=True) + 9).sqrt()
        features = self.layers(x.permute(0, 3, 1, 2)).flatten(1)
        return self.head(self.whole(features[:, :, None, None]).flatten(1))
