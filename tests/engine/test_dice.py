from collections import Counter

from lnoe_gui.engine.dice import Dice


def test_the_generator_gives_the_reference_values_of_splitmix64():
    dice = Dice(0)
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_face_comes_up_about_as_often():
    dice = Dice.seeded(1)
    faces = Counter(dice.roll() for _ in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(1850 < count < 2150 for count in faces.values())


def test_every_order_of_a_shuffle_comes_up_about_as_often():
    dice = Dice.seeded(1)
    orders = Counter(tuple(dice.sample([1, 2, 3], 3)) for _ in range(12_000))
    assert len(orders) == 6
    assert all(1850 < count < 2150 for count in orders.values())


def test_scripted_faces_come_first_and_leave_the_generator_untouched():
    scripted, plain = Dice(7, [6, 1]), Dice(7)
    assert [scripted.roll() for _ in range(4)] == [6, 1, plain.roll(), plain.roll()]


def test_seeds_and_streams_give_different_generators():
    assert len({Dice.seeded(seed, stream).state for seed in range(9) for stream in range(4)}) == 36
