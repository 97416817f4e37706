import numpy as np

from posessl.datasets.synthetic import Arena, SyntheticScene
from posessl.training.copy_paste import paste_animal


def test_the_animal_is_pasted_at_the_returned_pose_without_its_background():
    target_scene = SyntheticScene(1)
    source_scene = SyntheticScene(1, seed=1, arena=Arena((150, 165, 190)))
    target_image = target_scene.render_frame(0)
    image, pose = paste_animal(
        target_image,
        target_scene.truth[0, 0],
        source_scene.render_frame(0),
        source_scene.truth[0, 0],
        max_rotation=180,
        rng=np.random.default_rng(0),
    )
    x, y = pose[3].round().astype(int)
    assert image[y, x].max() < 75
    is_changed = np.abs(image.astype(int) - target_image).max(axis=-1) > 20
    assert 300 < is_changed.sum() < 1500  # The animal covers about 1,000 pixels.
