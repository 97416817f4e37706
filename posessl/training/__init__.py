"""Keypoint training: from `TrainingData` to a `ModelBundle`, with no knowledge of a project.

Start at `pipeline.run_training`, which calls the stages in order:

1. `detector.train_detector` trains the network that locates animals, if the frames are cropped.
2. `unlabelled_pool.sample_unlabelled_pool` selects and crops the unlabelled frames.
3. `ensemble.train_ensemble` trains the branches on labels and pseudo-labels, and measures their error.
4. `distillation.distill_model` trains one small student on the ensemble's predictions.
5. `optimization.optimize_for_inference` converts each model for CPU inference.

`auto_config` derives the crop, the input size and the augmentation ranges from the labels, and `budget` divides the
time or the steps among the stages. `pose_task`, `centroid_task` and `student_task` implement the `Task` protocol of
`posessl.semisupervised`, which holds the training loop and selects the pseudo-labels.
"""
