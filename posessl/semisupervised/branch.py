"""A branch of the ensemble: a student and its teacher."""

import copy
from functools import cached_property

from torch import Tensor, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn


class Branch(nn.Module):
    """A student that is trained by gradient descent, and a teacher that is its exponential moving average (EMA)."""

    def __init__(self, student: nn.Module) -> None:
        super().__init__()
        self.student = student.train()
        self.teacher = copy.deepcopy(student).eval().requires_grad_(False)

    def update_teacher(self, decay: float) -> None:
        """Set teacher = decay × teacher + (1 − decay) × student, including the batch-norm statistics."""
        update_average = get_ema_multi_avg_fn(decay)
        update_average(self._teacher_tensors, self._student_tensors, None)

    # These are first read after the first step, when the networks are already on their device.
    @cached_property
    def _teacher_tensors(self) -> list[Tensor]:
        return _list_float_tensors(self.teacher)

    @cached_property
    def _student_tensors(self) -> list[Tensor]:
        return _list_float_tensors(self.student)


def _list_float_tensors(network: nn.Module) -> list[Tensor]:
    return [tensor for tensor in (*network.parameters(), *network.buffers()) if tensor.is_floating_point()]
