// Sealed types and instanceof patterns, in a small symbolic differentiator.
public class SealedTypes {
    sealed interface Expr permits Num, Var, Add, Mul { }
    record Num(long value) implements Expr { }
    enum Var implements Expr { X }
    record Add(Expr left, Expr right) implements Expr { }
    record Mul(Expr left, Expr right) implements Expr { }

    static Expr add(Expr a, Expr b) {
        if (a instanceof Num x && b instanceof Num y) return new Num(x.value() + y.value());
        return a instanceof Num n && n.value() == 0 ? b : new Add(a, b);
    }

    static Expr derive(Expr e) {
        if (e instanceof Add a) return add(derive(a.left()), derive(a.right()));
        if (!(e instanceof Mul m)) return new Num(e instanceof Var ? 1 : 0);
        return add(new Mul(derive(m.left()), m.right()), new Mul(m.left(), derive(m.right())));
    }

    static long eval(Expr e, long x) {
        if (e instanceof Num n) return n.value();
        if (e instanceof Add a) return eval(a.left(), x) + eval(a.right(), x);
        return e instanceof Mul m ? eval(m.left(), x) * eval(m.right(), x) : x;
    }

    public static void main(String[] args) {
        Expr e = new Mul(new Add(Var.X, new Num(3)), new Mul(Var.X, Var.X));
        System.out.println(e + "\n" + derive(e));
        for (int order = 0; order < 5; order++, e = derive(e)) System.out.println(eval(e, 2) + " " + eval(e, -100000));
        System.out.println(eval(null, 9));
    }
}
