/* Two things that Mesa has got wrong without a word. Each number is 1 if all is well. */
__kernel void soundness(int turns, int minus_one, __global int *sound)
{
    int counted = 0;
    for (int turn = 0; turn < turns; turn++)
        counted = 1 - counted * minus_one;
    sound[0] = counted == turns;

    long widened = minus_one;
    sound[1] = widened < 0;
}
