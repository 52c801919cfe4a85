// Wrong on purpose: DFS keeps the best path, but never unmarks. It tries right, left, down, up.
#include <cstdio>
#include <vector>

int wall[5][5];
std::vector<int> path, best;

void dfs(int r, int c) {
    if (r < 0 || r > 4 || c < 0 || c > 4 || wall[r][c]) return;
    path.push_back(r * 5 + c);
    if (r == 4 && c == 4) {
        if (best.empty() || path.size() < best.size()) best = path;
    } else {
        wall[r][c] = 1;
        dfs(r, c + 1);
        dfs(r, c - 1);
        dfs(r + 1, c);
        dfs(r - 1, c);
    }
    path.pop_back();
}

int main() {
    for (auto &row : wall)
        for (int &value : row)
            if (std::scanf("%d", &value) != 1) return 1;
    dfs(0, 0);
    for (int cell : best) std::printf("(%d, %d)\n", cell / 5, cell % 5);
}
