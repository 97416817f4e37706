"""From a resolved configuration to a model's spec and to the tasks that train it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from posessl.models.backbones import resolve_encoder
from posessl.models.heads import build_head
from posessl.models.spec import ModelSpec
from posessl.recipes.keypoints import ViewConfig
from posessl.training.augmentation import CropSample, ImageAugmenter
from posessl.training.auto_config import ResolvedConfig
from posessl.training.centroid_task import CentroidTask
from posessl.training.pose_task import NetworkFactory, PoseTask
from posessl.training.samples import LabelledSamples
from posessl.training.weight_transfer import ParentWeights


@dataclass(frozen=True)
class TaskBuilder:
    """The parts of a task that do not depend on its samples."""

    model_spec: ModelSpec
    image_augmenter: ImageAugmenter
    network_factory: NetworkFactory
    parent_weights: ParentWeights | None

    @staticmethod
    def from_config(
        config: ResolvedConfig, views: ViewConfig, keypoint_count: int, parent_weights: ParentWeights | None = None
    ) -> TaskBuilder:
        """Describe the model, and locate or download its pretrained encoder unless it starts from `parent_weights`."""
        network = config.network
        encoder_weights_path = None
        if network.encoder:
            encoder = resolve_encoder(network.encoder, network.pretrained and parent_weights is None)
            network = network.model_copy(update={"encoder": encoder.name})
            encoder_weights_path = encoder.weights_path

        geometry = config.crop_geometry
        has_several_animals = geometry.animal_count > 1
        model_spec = ModelSpec(
            network=network,
            input_size=geometry.input_size,
            grayscale=geometry.grayscale,
            keypoint_count=keypoint_count,
            flip_permutation=config.flip_permutation,
            has_center_marker=has_several_animals and not config.is_detector,
            peak_count=geometry.animal_count if has_several_animals and config.is_detector else 0,
        )
        if model_spec.has_center_marker:  # A view with a random center might mark another animal.
            views = views.model_copy(update={"random_center_probability": 0})
        use_flips = config.flip_permutation is not None
        image_augmenter = ImageAugmenter(geometry.input_size, views, config.max_rotation, use_flips)
        network_factory = partial(model_spec.build_network, encoder_weights_path)
        return TaskBuilder(model_spec, image_augmenter, network_factory, parent_weights)

    def build_task(self, labelled: LabelledSamples, unlabelled: Sequence[CropSample] = ()) -> PoseTask:
        """Return the task that trains the model on these samples."""
        network_factory = self.network_factory
        if self.parent_weights:
            network_factory = self.parent_weights.wrap_factory(network_factory)
        task_type = CentroidTask if self.model_spec.peak_count else PoseTask
        return task_type(
            samples=[*labelled.samples, *unlabelled],
            points=labelled.points,
            visibility=labelled.visibility,
            image_augmenter=self.image_augmenter,
            flip_permutation=self.model_spec.flip_permutation,
            head=build_head(self.model_spec.network),
            network_factory=network_factory,
        )
