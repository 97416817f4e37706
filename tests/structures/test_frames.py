from pydantic import BaseModel

from posessl.structures.frames import FrameRecord


def test_a_record_keeps_its_released_json_keys_inside_a_model():
    class Document(BaseModel):
        frame: FrameRecord

    document = Document(frame=FrameRecord("d", "n", "test", "worst", "r", 7, True, 3))
    stored = {"digest": "d", "name": "n", "part": "test", "chosen": "worst", "medium": "r", "number": 7}
    stored |= {"exact": True, "id": 3}
    assert document.model_dump() == {"frame": stored}
    assert Document.model_validate({"frame": stored}) == document


def test_merging_keeps_a_held_out_split_and_an_exact_location():
    held_out = FrameRecord("d", "n", split="test", recording_id="approximate", frame_index=1)
    exact = FrameRecord("d", "n", recording_id="exact", frame_index=2, is_exact=True)
    expected = FrameRecord("d", "n", split="test", recording_id="exact", frame_index=2, is_exact=True)
    assert held_out.merge_with(exact) == expected
    assert exact.merge_with(held_out) == expected
