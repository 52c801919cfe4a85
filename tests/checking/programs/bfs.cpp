// A right answer to the judge's problem, for a matrix of any size.
#include <cstdio>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <vector>

int main() {
    std::vector<int> wall;
    int rows = 0;
    for (std::string line; std::getline(std::cin, line); rows++) {
        std::istringstream values(line);
        for (int value; values >> value;) wall.push_back(value);
    }
    int size = wall.size(), cols = size / rows;
    const int down[] = {0, -1, 0, 1}, right[] = {-1, 0, 1, 0};
    // Searching from the goal makes the links point forwards.
    std::vector<int> next(size, -1);
    std::queue<int> queue;
    queue.push(size - 1);
    wall[size - 1] = 1;
    for (; !queue.empty(); queue.pop()) {
        for (int way = 0; way < 4; way++) {
            int r = queue.front() / cols + down[way], c = queue.front() % cols + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols || wall[r * cols + c]) continue;
            wall[r * cols + c] = 1;
            next[r * cols + c] = queue.front();
            queue.push(r * cols + c);
        }
    }
    for (int cell = 0; cell != -1; cell = next[cell]) std::printf("(%d, %d)\n", cell / cols, cell % cols);
}
