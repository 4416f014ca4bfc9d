// Starting and ending, and next to nothing else.
public class Trivial {
    public static void main(String[] args) {
        System.out.println("hello");
    }
}
