// Run with -Xms20M -Xmx20M -Xmn10M -XX:SurvivorRatio=8: eden has 8 MB, each survivor 1 and the old generation 10.
public class WhereArraysGo {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] small = new byte[MB / 4];
        byte[] first = new byte[3 * MB];
        byte[] second = new byte[3 * MB];
        byte[] third = new byte[4 * MB];
        System.out.println("all four fit");
    }
}
