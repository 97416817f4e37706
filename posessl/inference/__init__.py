"""From a `ModelBundle` and frames to poses. This package refers to no project, and needs no torch on a CPU.

`pipeline.PosePipeline` is the entry point: `detection` locates the animals, a backend runs the keypoint model on a
crop around each, and the result is `estimates.PoseEstimates`. `roi` restricts the pipeline to a region, `journal`
makes it resumable, and `quantization` and `onnx_export` convert models.
"""
