// Calls through an interface, to three classes in an order that is hard to predict.
public class VirtualCalls {
    interface Step { int apply(int x); }
    static class Add implements Step { public int apply(int x) { return x + 7; } }
    static class Flip implements Step { public int apply(int x) { return x ^ 0x5555; } }
    static class Turn implements Step { public int apply(int x) { return x << 3 | x >>> 29; } }

    public static void main(String[] args) {
        Step[] steps = new Step[1000];
        for (int i = 0; i < steps.length; i++) {
            int kind = i * i / 7 % 3;
            steps[i] = kind == 0 ? new Add() : kind == 1 ? new Flip() : new Turn();
        }
        int x = 1;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            for (Step step : steps) x = step.apply(x);
        }
        System.out.println(x);
    }
}
