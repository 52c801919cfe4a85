// Wrong on purpose: every branch of the BFS writes to one array. It tries down, up, right, left.
#include <cstdio>
#include <queue>

struct Entry { int r, c, depth; };
int wall[5][5];
Entry path[25];

int main() {
    for (auto &row : wall)
        for (int &value : row)
            if (std::scanf("%d", &value) != 1) return 1;
    const int down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
    std::queue<Entry> queue;
    queue.push({0, 0, 0});
    wall[0][0] = 1;
    for (; !queue.empty(); queue.pop()) {
        Entry at = queue.front();
        for (int way = 0; way < 4; way++) {
            int r = at.r + down[way], c = at.c + right[way];
            if (r < 0 || r > 4 || c < 0 || c > 4 || wall[r][c]) continue;
            wall[r][c] = 1;
            queue.push({r, c, at.depth + 1});
            path[at.depth] = at;
            if (r == 4 && c == 4) {
                for (int i = 0; i <= at.depth; i++) std::printf("(%d, %d)\n", path[i].r, path[i].c);
                std::printf("(4, 4)\n");
                return 0;
            }
        }
    }
}
