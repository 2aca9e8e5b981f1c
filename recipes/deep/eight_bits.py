"""Frozen linear layers whose products are in 8 bits, forward and backward. That is twice as quick as bfloat16."""

import torch
from torch import nn


def rounded(rows):
    """The rows as signed bytes, and each one's scale."""
    scales = rows.abs().amax(1, keepdim=True).float().clamp(min=1e-20) / 127
    return (rows / scales).round_().to(torch.int8), scales


def multiplier(weight):
    """The function from rows to their products with each row of `weight`."""
    whole, scales = rounded(weight)
    packed, zeros = torch.ops.onednn.qlinear_prepack(whole, None), torch.zeros(len(whole), dtype=torch.long)

    def multiply(rows):
        own, own_scales = rounded(rows)
        unsigned = own.view(torch.uint8).bitwise_xor_(128)
        return torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 128, packed, scales[:, 0], zeros, None, 1.0, 0, torch.bfloat16, "none", [], ""
        ).mul_(own_scales)

    return multiply


class Product(torch.autograd.Function):
    @staticmethod
    def forward(context, rows, layer):
        context.layer = layer
        return layer.times(rows * layer.evening).add_(layer.bias)

    @staticmethod
    def backward(context, gradient):
        return context.layer.times_transposed(gradient), None


class EightBits(nn.Module):
    """A few of the inputs are far larger than the rest. Their `sizes` are shared out between them and the weights."""

    def __init__(self, linear, sizes):
        super().__init__()
        weight = linear.weight.data.float()
        self.out_features, self.in_features = weight.shape
        self.evening, self.bias = sizes.clamp(min=sizes.median()) ** -0.5, linear.bias.data.float()
        self.times, self.times_transposed = multiplier(weight / self.evening), multiplier(weight.T.contiguous())

    def forward(self, rows):
        return Product.apply(rows, self)


def layers_of(root, kind):
    """Each layer of that kind, with its parent and its name there."""
    children = [(parent, name, child) for parent in root.modules() for name, child in parent.named_children()]
    return [(parent, name, child) for parent, name, child in children if isinstance(child, kind)]


def to_eight_bits(network, rows, count=None):
    """Replaces the linear layers in the body's first `count` layers, or in all. `rows` are typical inputs."""
    layers, sizes = layers_of(network.body.encoder.layer[:count], nn.Linear), {}
    for _, _, layer in layers:
        layer.register_forward_pre_hook(lambda layer, inputs: sizes.update({layer: inputs[0].float().abs().amax(0)}))
    network.read(rows, batch=len(rows))
    for parent, name, layer in layers:
        setattr(parent, name, EightBits(layer, sizes[layer]))
